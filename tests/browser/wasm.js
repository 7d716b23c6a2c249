// The built modules in Node, for making saves and for checking the page against.

import { DIRECTIONS, Game } from "../../xtask/bench/wasm/modules.js";

export * from "../../xtask/bench/wasm/modules.js";

/** A game of 2048 played to its end by going round the four directions. */
export function playedSave(seed) {
  const game = new Game({ seed });
  for (let turn = 0; !game.view().over; turn++) game.move(DIRECTIONS[turn % 4]);
  return game.save();
}
