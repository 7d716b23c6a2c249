// How long a review takes in wasm, for players who seldom and who often differ from the engine.

import { readFileSync } from "node:fs";
import { costed, ms, sum } from "./figures.js";
import { compareMoves, ENDGAMES, Game, loadEndgames, Review } from "./modules.js";

/** @param {string} name @param {Uint8Array[]} transcripts */
function time(name, transcripts) {
  /** @type {number[]} */
  const times = [];
  let moves = 0;
  for (const transcript of transcripts) {
    const review = costed(times, () => new Review(transcript));
    while (costed(times, () => review.advance()) < 1);
    moves += review.report().moves;
    review.free();
  }
  const rate = (sum(times) / moves).toFixed(2);
  console.log(
    `wasm: ${rate} s for each 1,000 moves of ${name} (${moves} moves; longest step ${ms(Math.max(...times))})`,
  );
}

/** @param {number} size @param {number} slipEvery */
function simulated(size, slipEvery) {
  const transcripts = [];
  for (let moves = 0; moves < 1500; ) {
    const game = new Game({ size, seed: `review-${transcripts.length}` });
    for (let view = game.view(); !view.over && view.moves < 1000; moves++) {
      const choices = compareMoves(view.cells, "fast");
      view = game.move(choices[moves % slipEvery ? 0 : Math.min(1, choices.length - 1)].direction);
    }
    transcripts.push(game.transcript());
  }
  return transcripts;
}

/** The files that the native half reads. @param {string} file */
function recorded(file) {
  const turns = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
  return Uint8Array.from(
    turns.flatMap((turn) => {
      const [code, move] = turn.split("\t");
      const ranks = [...code].map((digit) => Number.parseInt(digit, 36));
      const moves = compareMoves(ranks.map((rank) => rank && 2 ** rank));
      return moves.some(({ direction }) => direction === move)
        ? [...ranks, ["left", "right", "up", "down"].indexOf(move)]
        : [];
    }),
  );
}

loadEndgames(readFileSync(ENDGAMES));
for (const slipEvery of [50, 10, 3]) time(`4×4, one in ${slipEvery} second best`, simulated(4, slipEvery));
for (const size of [3, 5]) time(`${size}×${size}, one in 10 second best`, simulated(size, 10));
for (const file of process.argv.slice(2).filter((it) => it.endsWith(".tsv"))) time(file, [recorded(file)]);
