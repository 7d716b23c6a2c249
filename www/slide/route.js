// Moves on a bare list of tiles, and how they are drawn over a board.

import { teach } from "../pkg/slide/slide.js";
import "../shared/board/shapes.css";
import "./coach.css";

/** @import { Step } from "../pkg/slide/slide.js" */
/** @import { Direction, Grid, Shape } from "../shared/types.js" */

/** Each of some possible moves with the tile that it slides and that tile's cell, and the tiles after them all. @param {Grid} grid @param {Direction[]} moves */
export function walk({ cells, columns }, moves) {
  const after = [...cells];
  const slides = moves.map((direction) => {
    const blank = after.indexOf(0);
    const cell = blank + { left: 1, right: -1, up: columns, down: -columns }[direction];
    [after[blank], after[cell]] = [after[cell], 0];
    return { direction, cell, tile: after[blank] };
  });
  return { slides, cells: after };
}

/** The method's moves until the board is solved. @param {Grid} grid */
export function taughtMoves({ cells, columns }) {
  /** @type {Direction[]} */
  const moves = [];
  for (let step = teach(cells, columns); step; step = teach(cells, columns)) {
    moves.push(...step.moves);
    ({ cells } = walk({ cells, columns }, step.moves));
  }
  return moves;
}

/**
 * The blank's route, as far as it can be drawn without crossing itself, and an arrow on the first tile.
 * @param {Grid} grid @param {Direction[]} moves @param {number[]} tiles The line ends at one of these, if it meets any.
 * @param {Shape["tone"]} [tone] @returns {Shape[]}
 */
export function routeShapes(grid, moves, tiles, tone) {
  const { slides } = walk(grid, moves);
  const visited = [grid.cells.indexOf(0), ...slides.map(({ cell }) => cell)];
  const crossing = slides.findIndex(({ cell }, done) => visited.indexOf(cell) <= done);
  const clear = crossing < 0 ? slides : slides.slice(0, crossing);
  const drawn = clear.slice(0, clear.findLastIndex(({ tile }) => tiles.includes(tile)) + 1 || undefined);
  /** @type {Shape[]} */
  const line = drawn.map(({ cell, direction }) => ({ kind: "trail", cell, direction, tone }));
  return line.length ? [...line, { ...line[0], kind: "step" }] : [];
}

/**
 * A ring on each tile, and its number in the same colour on the cell that it goes to. The last few need no pointing out.
 * @param {number[]} cells @param {number[]} tiles @param {[tile: number, cell: number][]} [targets] their homes, unless given
 * @returns {Shape[]}
 */
export function goalShapes(cells, tiles, targets = tiles.map((tile) => [tile, tile - 1])) {
  if (tiles.length > 2) return [];
  const toneOf = (/** @type {number} */ tile) => (tile === Math.min(...tiles) ? "second" : "fourth");
  /** @type {Shape[]} */
  const rings = tiles.map((tile) => ({ kind: "ring", cell: cells.indexOf(tile), tone: toneOf(tile) }));
  /** @type {Shape[]} */
  const places = targets
    .filter(([tile, cell]) => cells[cell] !== tile)
    .map(([tile, cell]) => ({ kind: "target", cell, tone: toneOf(tile), label: `${tile}` }));
  return [...places, ...rings];
}

/** @param {Grid} grid @param {Step} step */
export const stepShapes = (grid, { moves, tiles, targets }) => [
  ...goalShapes(grid.cells, tiles, targets),
  ...routeShapes(grid, moves, tiles),
];

/**
 * Plays moves slowly enough to follow.
 * @param {Direction[]} moves @param {AbortSignal} signal @param {(direction: Direction, done: number) => unknown} play returns false to stop
 */
export async function playOut(moves, signal, play, pauseMs = 450) {
  for (const [done, direction] of moves.entries()) {
    await new Promise((resume) => setTimeout(resume, pauseMs));
    if (signal.aborted || play(direction, done) === false) return;
  }
}
