// Runs a build of game-difficulty/2048EndgameTablebase, a GPL engine for browsers, through its worker's messages.

import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { processorTime } from "./figures.js";

/** @type {import("../../../www/pkg/twenty48_coach/twenty48_coach.js").Direction[]} */
const MOVES = ["left", "right", "up", "down"];

/** Runs `work` with the console silent, as the peer logs every search. @template Result @param {() => Result} work */
function quietly(work) {
  const { log } = console;
  console.log = () => {};
  try {
    return work();
  } finally {
    console.log = log;
  }
}

/** Its choice of move for a board. @param {string} folder its `docs` @param {number} ratio the share of its usual time that it may take */
export async function loadPeer(folder, ratio) {
  // Node takes its files for modules only beside a package.json that says so.
  const copy = mkdtempSync(join(tmpdir(), "tilebox-peer-"));
  const self = { onmessage: (/** @type {{ data: object }} */ _event) => {} };
  let answer = 0;
  try {
    for (const name of ["worker.js", "ai_core.js", "ai_core.wasm"]) copyFileSync(join(folder, name), join(copy, name));
    writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
    await new Promise((ready, fail) => {
      const postMessage = (/** @type {{ best_move?: number }} */ message) => {
        answer = message.best_move ?? 0;
        ready(undefined);
      };
      Object.assign(globalThis, { self, postMessage });
      import(pathToFileURL(join(copy, "worker.js")).href).catch(fail);
    });
  } finally {
    rmSync(copy, { recursive: true });
  }
  // It searches by the clock, so a busy machine would weaken it.
  performance.now = processorTime;
  const send = (/** @type {object} */ data) => quietly(() => self.onmessage({ data }));
  send({ type: "update_speed", ratio });
  return (/** @type {number[]} */ cells) => {
    send({ type: "calculate", board_encoded: cells.map((tile) => Math.log2(tile || 1).toString(16)).join("") });
    return MOVES[answer - 1];
  };
}
