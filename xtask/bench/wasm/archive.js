// How quickly the page and its lists open with many stored games, and a round trip through an export.

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { startServer } from "../../site/server.js";
import { markReady, ms, quantile } from "./figures.js";
import { archive, DIRECTIONS, Game } from "./modules.js";

const count = Number(process.argv[2] ?? 100_000);
const folder = mkdtempSync(join(tmpdir(), "tilebox-"));
const server = await startServer();
const context = await chromium.launchPersistentContext(join(folder, "profile"), {
  executablePath: process.env.CHROMIUM,
  serviceWorkers: "block",
});
const page = await context.newPage();
page.setDefaultTimeout(900_000);
await page.addInitScript(markReady);

/** A thousand different timed games, over and over under different ids. */
function writeExport() {
  const saves = Array.from({ length: 1000 }, (_, seed) => {
    const game = new Game({ seed: `${seed}` });
    game.setWatched(true);
    for (let turn = 0; !game.move(DIRECTIONS[turn % 4]).over; turn++);
    return game.save();
  });
  const writer = new archive.ExportWriter();
  const lines = Array.from({ length: count }, (_, id) =>
    writer.entry(`tilebox:v2:2048:game:${id + 1}`, saves[id % saves.length]),
  );
  writeFileSync(join(folder, "export.txt"), writer.heading() + lines.join("") + writer.finish());
  return join(folder, "export.txt");
}

/** @param {string} file */
const gamesIn = (file) =>
  readFileSync(file, "utf8")
    .match(/^game:.*/gm)
    ?.sort()
    .join();

/** From a press in the menu to the frame after `selector` appears. @param {string} name @param {string} selector */
async function timeToOpen(name, selector) {
  await page.keyboard.press("m");
  const took = await page
    .getByRole("button", { name })
    .evaluate(async (/** @type {HTMLElement} */ button, selector) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, selector);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state);
  return took;
}

/** @param {number} games */
async function report(games) {
  /** @type {number[][]} */
  const [ready, list, statistics] = [[], [], []];
  for (let load = 0; load < 11; load++) {
    await page.goto(server.url);
    await page.waitForSelector("body[data-ready]");
    ready.push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
    await page.waitForTimeout(2500);
    list.push(await timeToOpen("My games", "dialog .cards"));
    statistics.push(await timeToOpen("Progress", "dialog .figures"));
  }
  const [a, b, c] = [ready, list, statistics].map((times) => ms(quantile(times, 0.5)));
  console.log(`With ${games} games: ready in ${a}, My games in ${b}, Progress in ${c} (medians of 11 loads)`);
}

/** @param {() => Promise<unknown>} work */
async function secondsInMyGames(work) {
  await page.keyboard.press("m");
  await page.getByRole("button", { name: "My games" }).click();
  const began = performance.now();
  await work();
  const took = ((performance.now() - began) / 1000).toFixed(0);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state);
  return took;
}

await report(0);
const file = writeExport();
const importing = await secondsInMyGames(async () => {
  await page.setInputFiles("[type=file]", file);
  await page.getByText(`Imported ${count.toLocaleString("en")} games`).waitFor();
});
await report(count);
let exported = "";
const exporting = await secondsInMyGames(async () => {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export all" }).press("Enter"),
  ]);
  exported = await download.path();
});
if (gamesIn(exported) !== gamesIn(file)) throw new Error("the export is not what was imported");
console.log(`${Math.round(statSync(file).size / 2 ** 20)} MB: imported in ${importing} s, exported in ${exporting} s`);
await context.close();
server.close();
rmSync(folder, { recursive: true });
