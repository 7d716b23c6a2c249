// Whether the chances that the 2048 coach gives come true as often as they say.

import { sum } from "./figures.js";

const BANDS = [0.2, 0.4, 0.6, 0.7, 0.77, 0.83, 0.9, 0.97, 1.01];

/** Every try at a large tile: the chances given along it, and whether it was made. @type {{ chances: number[], isMade: boolean }[]} */
const tries = [];

/** Follows one game. */
export function watchGame() {
  let [goal, chances] = [0, /** @type {number[]} */ ([])];
  const end = (/** @type {boolean} */ isMade) => {
    tries.push({ chances, isMade });
    chances = [];
  };
  return {
    /** @param {{ goal?: number, chance?: number }} best what the coach said of the move that it made */
    said(best) {
      if (best.goal !== goal) end(true);
      goal = best.goal ?? 0;
      if (best.chance !== undefined) chances.push(best.chance);
    },
    end,
  };
}

export function printCalibration() {
  for (const [band, high] of BANDS.entries()) {
    const low = BANDS[band - 1] ?? 0;
    const met = tries
      .map(({ chances, isMade }) => ({ said: chances.filter((it) => it >= low && it < high), made: Number(isMade) }))
      .filter(({ said }) => said.length);
    const boards = sum(met.map(({ said }) => said.length));
    if (!boards) continue;
    const called = sum(met.map(({ said }) => sum(said))) / boards;
    const share = sum(met.map(({ said, made }) => said.length * made)) / boards;
    // The boards of one try share its fate, so the error is that of the tries.
    const error = Math.sqrt(sum(met.map(({ said, made }) => (said.length * (made - share)) ** 2))) / boards;
    const [a, b, c] = [called, share, error].map((it) => (100 * it).toFixed(1));
    console.log(`  called ${a}%: ${b}% ± ${c} of ${boards} boards in ${met.length} tries`);
  }
}
