// Fetches the coach's trained networks, inside its worker, the first time that a board needs them.

import { loadEndgames, needsEndgames } from "../pkg/twenty48_coach/twenty48_coach.js";

/** An answer waits this long for them, once. It must be less than the page's patience with a worker. */
const PATIENCE_MS = 2500;
const RETRY_MS = 60_000;
/** The one-file game goes without them, so no better review is to be waited for there. */
export const CAN_FETCH = import.meta.env.MODE !== "one-file";

/** @type {Promise<unknown> | undefined} */
let waiting;

async function load() {
  if (!CAN_FETCH) return;
  try {
    const response = await fetch(new URL("./endgames.bin", import.meta.url));
    loadEndgames(await response.arrayBuffer());
  } catch {
    // The coach still answers without them.
    setTimeout(() => {
      waiting = undefined;
    }, RETRY_MS);
  }
}

/** @param {number[]} cells */
export function prepareFor(cells) {
  if (cells.length && needsEndgames(cells))
    waiting ??= Promise.race([load(), new Promise((carryOn) => setTimeout(carryOn, PATIENCE_MS))]);
  return waiting;
}
