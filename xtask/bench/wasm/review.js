// How long a review takes in wasm, for players who seldom and who often differ from the engine.

import { sum, timed } from "./figures.js";
import { compareMoves, Game, Review } from "./modules.js";

for (const slipEvery of [50, 10, 3]) {
  /** @type {number[]} */
  const times = [];
  let moves = 0;
  for (let seed = 0; moves < 3000; seed++) {
    const game = new Game({ seed: `review-${seed}` });
    for (let view = game.view(); !view.over && view.moves < 1000; moves++) {
      const choices = compareMoves(view.cells, "fast");
      view = game.move(choices[moves % slipEvery ? 0 : Math.min(1, choices.length - 1)].direction);
    }
    const review = timed(times, () => new Review(game.transcript()));
    while (timed(times, () => review.advance()) < 1);
  }
  console.log(
    `wasm: ${(sum(times) / moves).toFixed(2)} s for each 1,000 moves, when one in ${slipEvery} is second best`,
  );
}
