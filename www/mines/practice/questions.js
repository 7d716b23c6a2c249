// A question of Minesweeper: made from a fault, and turned or mirrored.

import { MinesGame, odds } from "../../pkg/mines/mines.js";
import { CLOSED, FLAG } from "../board.js";
import { distance } from "../coach/places.js";

/** @import { Fault, Slip } from "../../pkg/mines/mines.js" */

/**
 * @typedef {object} Asked
 * @property {string} [theme]
 * @property {number} columns
 * @property {number} mines
 * @property {number[]} cells Every flag is provably right.
 * @property {number[]} answers The cells to open, or a number to chord on.
 * @property {number[]} [near] Cells to keep in view, on a board too large to show whole.
 */

/** Answers are judged as the player waits, which is quick up to this many cells. */
const MOST_CELLS = 1000;

/** @param {Fault<number, Slip>} fault @param {string} save @returns {Asked | undefined} */
export function fromFault({ index, played, acceptable, reason, theme }, save) {
  const game = MinesGame.load(save);
  const view = game.seek(index);
  game.free();
  const { columns, mines } = view;
  if (reason.kind === "wastedFlag" || view.cells.length > MOST_CELLS) return undefined;
  const { risks, exact } = odds(view);
  const cells = view.cells.map((code, cell) => (code === FLAG && risks[cell] === 1 ? FLAG : Math.min(code, CLOSED)));
  // Where every tap is right there is nothing to ask.
  if (!exact || cells.every((code, cell) => code !== CLOSED || acceptable.includes(cell))) return undefined;
  const [nearest] = acceptable.toSorted((a, b) => distance(a, played, columns) - distance(b, played, columns));
  // A number beside the answer, so that the middle of the view does not give it away.
  const beside = cells.findIndex((code, cell) => code < CLOSED && distance(cell, nearest, columns) <= 2);
  return { theme, columns, mines, cells, answers: acceptable, near: [beside < 0 ? nearest : beside, nearest] };
}

/** One of the eight ways to turn and mirror a board. @param {Asked} asked @param {number} times @returns {Asked} */
export function turned(asked, times) {
  const [columns, rows] = [asked.columns, asked.cells.length / asked.columns];
  const [flipsAcross, flipsDown, transposes] = [1, 2, 4].map((bit) => (times * 5) & bit);

  /** @param {number} cell */
  function moved(cell) {
    const row = flipsDown ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
    const column = flipsAcross ? columns - 1 - (cell % columns) : cell % columns;
    return transposes ? column * rows + row : row * columns + column;
  }

  const cells = [...asked.cells];
  for (const [cell, code] of asked.cells.entries()) cells[moved(cell)] = code;
  const [answers, near] = [asked.answers.map(moved), asked.near?.map(moved)];
  return { ...asked, columns: transposes ? rows : columns, cells, answers, near };
}
