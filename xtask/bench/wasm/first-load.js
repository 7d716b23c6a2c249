// What the 2048 page fetches before it can be played.

import { gzipSync } from "node:zlib";
import { markReady, sum } from "./figures.js";

/** The size of the original 2048, in gzipped bytes. */
export const BUDGET = 66_221;

/** Each file is gzipped on its own. @param {import("@playwright/test").Page} page @param {string} url */
export async function firstLoad(page, url) {
  await page.addInitScript(markReady);
  await page.goto(url);
  await page.locator("body[data-ready]").waitFor();
  // A file is listed only once it has arrived.
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() => {
    const [ready] = performance.getEntriesByName("ready");
    const before = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < ready.startTime);
    return before.map(({ name }) => name);
  });
  const size = async (/** @type {string} */ file) =>
    gzipSync(await (await fetch(file)).arrayBuffer(), { level: 9 }).length;
  const files = [url, ...fetched];
  return { files, bytes: sum(await Promise.all(files.map(size))) };
}
