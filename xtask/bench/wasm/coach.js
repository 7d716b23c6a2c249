// The 2048 coach's time for a move in wasm, measured as the native half measures it.

import { mean, ms, quantile, timed } from "./figures.js";
import { bestMove, DIRECTIONS, Game, megabytes } from "./modules.js";

/** @type {number[][]} */
const [fast, strong, large] = [[], [], []];
const game = new Game({ seed: "bench-0" });
for (let { cells, over } = game.view(); !over; ) {
  if (fast.length % 20 === 0) timed(strong, () => bestMove(cells, "strong"));
  ({ cells, over } = game.move(timed(fast, () => bestMove(cells, "fast")) ?? "left"));
}
console.log(`wasm: fast ${ms(mean(fast))} a move, strong ${ms(mean(strong))} (p99 ${ms(quantile(strong, 0.99))})`);

for (const size of [3, 5, 8]) {
  const other = new Game({ size, seed: "bench-0" });
  for (let turn = 0; turn < 5000 && !other.view().over; turn++) {
    const { cells } = other.move(DIRECTIONS[turn % 4]);
    if (turn % size ** 2 === 0) timed(large, () => bestMove(cells, "strong"));
  }
}
console.log(
  `wasm: strong on 3×3, 5×5 and 8×8 ${ms(mean(large))} (p99 ${ms(quantile(large, 0.99))}); memory ${megabytes("twenty48_coach")} MB`,
);
