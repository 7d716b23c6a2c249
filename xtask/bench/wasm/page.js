// The 2048 page's download, and its speed in Chromium in short and very long games.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { startServer } from "../../site/server.js";
import { ms, quantile, sum, timed } from "./figures.js";
import { DIRECTIONS, Game } from "./modules.js";

const BUDGET = 60_000;
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {string} locale */
async function firstLoad(locale) {
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)));
  await page.goto(server.url);
  await page.waitForSelector("body[data-ready]");
  const bytes = sum(await Promise.all(sizes));
  console.log(
    `First load (${locale}): ${bytes} bytes gzipped in ${sizes.length} files${bytes > BUDGET ? `, over the budget of ${BUDGET}` : ""}`,
  );
  if (bytes > BUDGET) process.exitCode = 1;
  await page.close();
}

/** @param {number} moves */
function longSave(moves) {
  const game = new Game({ size: 8, seed: "bench" });
  for (let turn = 0; game.move(DIRECTIONS[turn % 4]).moves < moves; turn++);
  return game.save();
}

/** Script time from a key's release to the updated table and the stored move, one move a frame. @param {string} save */
async function moveTimes(save) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  // Only an isolated page has a clock finer than 0.1 ms.
  await page.route(server.url, async (route) => {
    const response = await route.fetch();
    const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  await page.goto(`${server.url}#game=${save}`);
  await page.waitForSelector("body[data-ready]");
  const times = await page.evaluate(async () => {
    const times = [];
    for (let turn = 0; turn < 500; turn++) {
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
      const began = performance.now();
      dispatchEvent(new KeyboardEvent("keyup", { code: ["KeyA", "KeyS", "KeyD", "KeyW"][turn % 4] }));
      times.push(performance.now() - began);
    }
    return times;
  });
  await page.close();
  return times;
}

for (const locale of ["en", "ko"]) await firstLoad(locale);

const saves = { 100: longSave(100), "100,000": longSave(100_000) };
for (const [moves, save] of Object.entries(saves)) {
  const times = [...(await moveTimes(save)), ...(await moveTimes(save))];
  console.log(
    `A move in an 8×8 game from move ${moves}: median ${ms(quantile(times, 0.5))}, p99 ${ms(quantile(times, 0.99))}`,
  );
}

/** @type {number[][]} */
const [loads, seeks] = [[], []];
const [game] = Array.from({ length: 5 }, () => timed(loads, () => Game.load(saves["100,000"])));
for (let seek = 0; seek < 1000; seek++) timed(seeks, () => game.seek((seek * 7919) % 100_000));
console.log(
  `Loading 100,000 moves: at most ${ms(quantile(loads, 1))}; a seek in them: at most ${ms(quantile(seeks, 1))}`,
);

await browser.close();
server.close();
