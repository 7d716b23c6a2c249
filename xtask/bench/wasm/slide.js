// The sliding puzzle's solver in wasm. The native half has already checked the file.

import { readFileSync } from "node:fs";
import { ms, quantile, sum, timed } from "./figures.js";
import { megabytes, SlideCoach, SlideGame } from "./modules.js";

/** @param {InstanceType<typeof SlideCoach>} coach @param {number[]} cells @param {number} columns */
function solve(coach, cells, columns) {
  /** @type {number[][]} */
  const [searching, building] = [[], []];
  timed(searching, () => coach.ask(cells, columns));
  for (let kind = ""; kind !== "done"; ) {
    ({ kind } = timed(searching, () => coach.advance()));
    if (kind === "tables") building.push(...searching.splice(-1));
  }
  return { searching: sum(searching), building: sum(building), ...coach.advice() };
}

/** From a coach with no tables. @param {number[]} cells @param {number} columns */
function coldTime(cells, columns) {
  const coach = new SlideCoach();
  const { searching, building } = solve(coach, cells, columns);
  coach.free();
  return searching + building;
}

const puzzles = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .filter((line) => line.trim())
  .map((line) => {
    const [, board, fewest] = line.split("\t");
    return { ...SlideGame.readBoard(board), fewest: Number(fewest) };
  });

const coach = new SlideCoach();
const results = puzzles.map(({ cells, columns, fewest }) => {
  const result = solve(coach, cells, columns);
  if (!result.optimal || result.remaining !== fewest)
    throw new Error(`${cells}: ${result.remaining} moves, not ${fewest}`);
  return result;
});
coach.free();
const times = results.map(({ searching }) => searching);
const building = sum(results.map(({ building }) => building));
console.log(
  `wasm: all ${times.length} optimal in ${ms(sum(times))} (median ${ms(quantile(times, 0.5))}, worst ${ms(quantile(times, 1))}), and ${ms(building)} building tables; memory ${megabytes("slide")} MB`,
);

const cold = puzzles.slice(0, 21).map(({ cells, columns }) => coldTime(cells, columns));
console.log(
  `wasm: the first optimal hint from cold: median ${ms(quantile(cold, 0.5))}, worst ${ms(quantile(cold, 1))}, over the first ${cold.length}`,
);

for (const side of [5, 7, 10]) {
  const large = Array.from({ length: 10 }, (_, seed) =>
    coldTime(new SlideGame({ rows: side, columns: side, seed: `${seed}` }).view().cells, side),
  );
  console.log(`wasm: ${side}×${side} solved in at most ${ms(quantile(large, 1))}`);
}
