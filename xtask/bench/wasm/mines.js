// Dealing, odds, hints, reviews and puzzles in wasm.

import { advise, MinesReview, makePuzzle } from "../../../www/pkg/mines/mines.js";
import { mean, ms, quantile, timed } from "./figures.js";
import { MinesGame, odds } from "./modules.js";

const EXPERT = { rows: 16, columns: 30, mines: 99 };
const ROW_3_COLUMN_3 = 93;
/** @type {number[][]} */
const [dealing, counting, hinting, guessing, reviewing] = [[], [], [], [], []];
const THEMES = ["count", "chord", "oneOne", "oneTwo", "lines", "reduce", "total", "whatIf", "guess"];

for (let index = 0; index < 1000; index++) {
  const game = new MinesGame({ ...EXPERT, noGuess: true, seed: `bench-${index}` });
  timed(dealing, () => game.reveal(ROW_3_COLUMN_3));
}
console.log(`wasm: a no-guess Expert board in ${ms(mean(dealing))} on average (p99 ${ms(quantile(dealing, 0.99))})`);

for (let index = 0; index < 200; index++) {
  const game = new MinesGame({ ...EXPERT, noGuess: false, seed: `bench-${index}` });
  for (let view = game.reveal(ROW_3_COLUMN_3); !view.over; ) {
    if (!timed(counting, () => odds(view)).exact) throw new Error(`board ${index} got only estimates`);
    const advice = timed(hinting, () => advise(view));
    if (!advice) throw new Error(`board ${index} got no hint`);
    if (advice.risk) guessing.push(...hinting.slice(-1));
    view = game.reveal(advice.cell);
  }
  const review = MinesReview.of(game.save());
  timed(reviewing, () => {
    while (review.advance() < 1);
  });
}
for (const [name, times] of Object.entries({ "exact odds": counting, "a hint": hinting, "a hinted guess": guessing })) {
  console.log(
    `wasm: ${name} on ${times.length} Expert positions: median ${ms(quantile(times, 0.5))}, p99 ${ms(quantile(times, 0.99))}, slowest ${ms(quantile(times, 1))}`,
  );
}

console.log(
  `wasm: a review of each of those games: median ${ms(quantile(reviewing, 0.5))}, slowest ${ms(quantile(reviewing, 1))}`,
);

for (const theme of THEMES) {
  /** @type {number[]} */
  const making = [];
  for (let index = 0; index < 100; index++)
    if (!timed(making, () => makePuzzle(theme, 1 + (index % 5), `bench-${index}`)))
      throw new Error(`no ${theme} puzzle ${index}`);
  console.log(`wasm: 100 ${theme} puzzles: median ${ms(quantile(making, 0.5))}, slowest ${ms(quantile(making, 1))}`);
}

for (const [rows, columns, mines] of [
  [100, 100, 2000],
  [9, 9, 60],
  [16, 30, 300],
  [100, 100, 5000],
]) {
  const [game, began] = [new MinesGame({ rows, columns, mines, noGuess: true, seed: "bench" }), performance.now()];
  let outcome = "dealt";
  try {
    game.reveal(4 * columns + 4);
  } catch {
    outcome = "refused";
  }
  console.log(`wasm: no-guess ${rows}×${columns} with ${mines} mines ${outcome} in ${ms(performance.now() - began)}`);
}
