// The sliding puzzle's solver, method and puzzles in wasm. The native half has already checked the file.

import { readFileSync } from "node:fs";
import { makePuzzle, StageReview, teach } from "../../../www/pkg/slide/slide.js";
import { mean, ms, quantile, sum, timed } from "./figures.js";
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
function solveFromCold(cells, columns) {
  const coach = new SlideCoach();
  const { searching, building, remaining } = solve(coach, cells, columns);
  coach.free();
  return { time: searching + building, remaining };
}

/** @param {string} save */
function review(save) {
  const stages = StageReview.of(save);
  while (stages.advance() < 1);
  stages.free();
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

const cold = puzzles.slice(0, 21).map(({ cells, columns }) => solveFromCold(cells, columns).time);
console.log(
  `wasm: the first optimal hint from cold: median ${ms(quantile(cold, 0.5))}, worst ${ms(quantile(cold, 1))}, over the first ${cold.length}`,
);

/** @param {number} side @param {number} count */
const deals = (side, count) =>
  Array.from({ length: count }, (_, seed) => new SlideGame({ rows: side, columns: side, seed: `${seed}` }));

for (const side of [5, 7, 10]) {
  const solved = deals(side, 20).map((game) => solveFromCold(game.view().cells, side));
  const [moves, worst] = [mean(solved.map(({ remaining }) => remaining)), Math.max(...solved.map(({ time }) => time))];
  console.log(`wasm: ${side}×${side} solved in ${moves.toFixed(0)} moves on average, in at most ${ms(worst)}`);
}

for (const [side, count] of [
  [3, 1000],
  [4, 1000],
  [5, 100],
  [10, 3],
]) {
  /** @type {number[][]} */
  const [steps, reviews] = [[], []];
  const lengths = deals(side, count).map((game, index) => {
    const next = () => timed(steps, () => teach(game.view().cells, side));
    for (let step = next(); step; step = next()) game.move(step.moves[0]);
    if (index < 3) timed(reviews, () => review(game.save()));
    return game.view().moves;
  });
  console.log(
    `wasm: the method takes ${mean(lengths).toFixed(1)} moves on average over ${count} deals of ${side}×${side}; p99 of a step ${ms(quantile(steps, 0.99))}; a review ${ms(mean(reviews))}`,
  );
}

/** @type {number[]} */
const making = [];
for (const theme of ["first", "next", "turn", "stuck", "columns", "finish"])
  for (let seed = 0; seed < 100; seed++)
    if (!timed(making, () => makePuzzle(theme, 1 + (seed % 5), `${seed}`))) throw new Error(`no ${theme} puzzle`);
console.log(
  `wasm: ${making.length} puzzles made: median ${ms(quantile(making, 0.5))}, worst ${ms(quantile(making, 1))}`,
);
