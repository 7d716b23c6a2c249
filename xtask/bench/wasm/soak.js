// Sends each page a long run of random actions.

import { chromium } from "@playwright/test";
import { startServer } from "../../site/server.js";
import { PAGES, soak } from "./soak-run.js";

const actions = Number(process.argv[2] ?? 20_000);
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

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
