// Sends each page a long run of random actions, and times a first load with many stored games.

import { chromium } from "@playwright/test";
import { startServer } from "../../site/server.js";
import { markReady, ms, quantile } from "./figures.js";
import { DIRECTIONS, Game } from "./modules.js";
import { PAGES, soak } from "./soak-run.js";

const actions = Number(process.argv[2] ?? 20_000);
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {number} games how many to store first */
async function loadWith(games) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const saves = Array.from({ length: games }, (_, seed) => {
    const game = new Game({ seed: `${seed}` });
    for (let turn = 0; !game.move(DIRECTIONS[turn % 4]).over; turn++);
    return game.save();
  });
  await page.addInitScript(markReady);
  await page.goto(server.url);
  await page.evaluate((saves) => {
    for (const [id, save] of saves.entries()) localStorage.setItem(`tilebox:2048:game:${id + 1}`, save);
  }, saves);
  const times = [];
  for (let load = 0; load < 15; load++) {
    await page.reload();
    await page.waitForSelector("body[data-ready]");
    times.push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
  }
  await page.click("#menu");
  const list = await page.getByRole("button", { name: "My games" }).evaluate((/** @type {HTMLElement} */ button) => {
    const began = performance.now();
    button.click();
    return performance.now() - began;
  });
  console.log(
    `With ${games} stored games: ready in ${ms(quantile(times, 0.5))} (median of 15), My games opens in ${ms(list)}`,
  );
  await page.close();
}

await loadWith(0);
await loadWith(2000);

const runs = Object.keys(PAGES)
  .filter(() => actions > 0)
  .map(async (name) => {
    const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 390, height: 700 } });
    const { games, samples } = await soak(context, server.url, name, actions);
    const trend = (/** @type {keyof typeof samples[0]} */ figure) =>
      samples.map((sample) => sample[figure]).join(" → ");
    console.log(
      `${name}: ${actions} actions, no error, all ${games} games kept; DOM nodes ${trend("nodes")}; JS heap ${trend("heap")} MB; wasm ${trend("wasm")} MB`,
    );
    const [first, last] = [samples[0], samples[samples.length - 1]];
    if (last.nodes > first.nodes * 1.2 + 50 || last.heap + last.wasm > (first.heap + first.wasm) * 1.5)
      throw new Error(`${name} keeps growing`);
  });
await Promise.all(runs);
await browser.close();
server.close();
