// Offline play, updates, the content policy and the one-file game.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, startServer } from "../../xtask/site/server.js";
import { cells, expect, fromMenu, open, playBoth, ready, reload, test } from "./site.js";
import { Game, playedSave } from "./wasm.js";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit all three games and their coaches work with the server gone", async ({ page }) => {
  const server = await startServer({ path: "/games/" });
  await open(page, server.url);
  await controlled(page);
  server.close();
  await page.click("#hint");
  await expect(page.locator("#advice[data-move]")).toBeVisible();
  for (const [game, answer] of [
    ["slide", "data-move"],
    ["mines", "data-cell"],
    ["2048", "data-move"],
  ]) {
    await page.click(`a[data-game="${game}"]`);
    await page.waitForSelector(`body[data-ready] a[data-game="${game}"][aria-current]`);
    await page.click("#hint");
    await expect(page.locator(`#advice[${answer}]`)).toBeVisible();
  }
  await fromMenu(page, "Settings");
  await page.getByLabel("Language").selectOption("ko");
  await expect(page.locator("#back")).toHaveText("되돌리기");
});

test("an update waits for other tabs, then arrives whole on a reload", async ({ page, context }, { outputDir }) => {
  cpSync(DIST, outputDir, { recursive: true });
  const server = await startServer({ folder: outputDir });
  await open(page, `${server.url}#seed=a`);
  await controlled(page);
  const board = await playBoth(page, new Game({ seed: "a" }), 5);
  const other = await context.newPage();
  await open(other, server.url);

  const edit = (file, from, to) =>
    writeFileSync(join(outputDir, file), readFileSync(join(outputDir, file), "utf8").replace(from, to));
  edit("index.html", "<body>", '<body data-version="2">');
  edit("service-worker.js", /("revision":")\w+(","url":"index.html")/, "$1two$2");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await reload(page);
  await expect(page.locator("body[data-version]")).toHaveCount(0);

  await other.close();
  await expect(async () => {
    await page.reload();
    await page.waitForSelector("body[data-version][data-ready]", { timeout: 5000 });
  }).toPass();
  expect(await cells(page)).toEqual(board);
  server.close();
});

test("the manifest makes the site installable", async ({ page, request }) => {
  await open(page);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons, start_url } = JSON.parse(data);
  expect([errors, display, icons.map(({ sizes }) => sizes)]).toEqual([[], "standalone", ["192x192", "512x512"]]);
  for (const address of [start_url, ...icons.map(({ src }) => src)])
    await expect(await request.get(new URL(address, url).href)).toBeOK();
});

test("the policy refuses any other origin, on every page", async ({ page, errors, site }) => {
  const other = await startServer();
  const outside = [];
  page.on("request", (request) => request.url().startsWith(site) || outside.push(request.url()));
  for (const address of ["", "slide.html", "mines.html"]) {
    await open(page, address);
    expect(
      await page.evaluate(
        (url) =>
          fetch(url, { mode: "no-cors" }).then(
            () => "fetched",
            () => "refused",
          ),
        other.url,
      ),
    ).toBe("refused");
  }
  expect(outside).toEqual([]);
  await expect.poll(() => errors.length).toBeGreaterThanOrEqual(3);
  await page.close();
  expect(errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
  other.close();
});

test("the one-file game plays, saves, hints and reviews from disk, with no links", async ({ page }) => {
  const file = pathToFileURL(join(DIST, "2048.html")).href;
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url().split("#")[0]));
  await open(page, `${file}#seed=a`);
  const board = await playBoth(page, new Game({ seed: "a" }), 5);
  await page.reload();
  await ready(page);
  expect(await cells(page)).toEqual(board);
  await page.click("#hint");
  await expect(page.locator("#advice[data-move]")).toBeVisible();
  await open(page, `${file}#game=${playedSave("a")}`);
  await page.locator("#result").getByText("Review").click();
  await expect(page.locator("dialog .chart")).toBeVisible();
  await expect(page.locator("a[href]")).toHaveCount(0);
  expect([...new Set(requests)]).toEqual([file]);
});
