// Frames a second during quick play in each game, with the processor slowed four times.

import { chromium } from "@playwright/test";
import { startServer } from "../../site/server.js";
import { ms, quantile, sum } from "./figures.js";
import { hint, MinesGame } from "./modules.js";

/** @import { Page } from "@playwright/test" */

/** Six or seven moves a second. */
const PAUSE_MS = 150;
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {Page} page */
async function pressKeys(page) {
  for (let turn = 0; turn < 100; turn++) await page.keyboard.press("asdw"[turn % 4], { delay: PAUSE_MS });
}

/** @param {Page} page */
async function clearMines(page) {
  const twin = new MinesGame({ rows: 16, columns: 30, mines: 99, seed: "frames" });
  const cells = [93];
  for (
    let advice = hint(twin.reveal(93));
    advice && cells.length < 100;
    advice = hint(twin.reveal(cells[cells.length - 1]))
  )
    cells.push(advice.kind === "safe" ? advice.proof.cell : advice.cell);
  const boxes = await page.$$eval("#table td", (all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
  for (const cell of cells) await page.mouse.click(boxes[cell].x + 8, boxes[cell].y + 8, { delay: PAUSE_MS });
}

/** @type {[string, string, (page: Page) => Promise<void>][]} */
const RUNS = [
  ["2048", "#seed=frames", pressKeys],
  ["Sliding puzzle", "slide.html#rows=4&columns=4&seed=frames", pressKeys],
  ["Minesweeper, Expert", "mines.html#rows=16&columns=30&mines=99&seed=frames", clearMines],
];

for (const [name, address, play] of RUNS) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 390, height: 844 } });
  await page.goto(server.url + address);
  await page.waitForTimeout(3000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const frames = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const note = (/** @type {number} */ time) => [times.push(time), requestAnimationFrame(note)];
    requestAnimationFrame(note);
    return times;
  });
  await play(page);
  const times = await frames.jsonValue();
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  console.log(
    `${name}: ${((1000 * gaps.length) / sum(gaps)).toFixed(1)} frames a second; p99 between frames ${ms(quantile(gaps, 0.99))}`,
  );
  await page.close();
}
await browser.close();
server.close();
