// The table inside a `.board`, and what the two tile games share in moving its cells.

import { el, prefersStillness, setVariables } from "./dom.js";
import { t } from "./strings.js";

/** A board that is not the one being played, for dialogs. @param {string} kind its CSS class */
export function createSpareBoard(kind) {
  return el("div", { className: `board ${kind}` }, el("table", { ariaLabel: t("Board") }));
}

/**
 * Fills a board's table with empty cells, and returns them row by row.
 * @param {HTMLElement} board @param {number} rows @param {number} columns
 */
export function buildTable(board, rows, columns) {
  const table = /** @type {HTMLTableElement} */ (board.querySelector("table"));
  // The roles are spelt out because some browsers forget them in a table laid out as a grid.
  const role = table.role === "grid" ? "gridcell" : "cell";
  const row = () => el("tr", { role: "row" }, ...Array.from({ length: columns }, () => el("td", { role })));
  table.replaceChildren(...Array.from({ length: rows }, row));
  setVariables(board, { rows, columns });
  return [...table.querySelectorAll("td")];
}

/** Puts the empty slots behind a board's table. @param {HTMLElement} board @param {number} count */
export function buildSlots(board, count) {
  const slots = Array.from({ length: count }, () => el("div"));
  board.querySelector(".slots")?.remove();
  board.prepend(el("div", { className: "slots", ariaHidden: "true" }, ...slots));
  return slots;
}

export const GLIDE_MS = 105;

/**
 * Makes an element that is already in cell `to` seem to arrive from cell `from`.
 * @param {HTMLElement} element @param {number} from @param {number} to @param {number} columns
 */
export function glide(element, from, to, columns) {
  const offset = (/** @type {number} */ cells) => `calc(${cells} * (100% + var(--gap)))`;
  const [across, down] = [(from % columns) - (to % columns), Math.floor(from / columns) - Math.floor(to / columns)];
  const transform = [`translate(${offset(across)}, ${offset(down)})`, "none"];
  return element.animate({ transform }, { duration: GLIDE_MS, easing: "cubic-bezier(.3, .6, .4, 1)" });
}

/**
 * Returns a function that replaces the running animations with those that `start` makes. It waits
 * for the next frame, so input never waits for it, and of several moves in one frame the last shows.
 */
export function createAnimator() {
  /** @type {Animation[]} */
  let running = [];
  let frame = 0;
  return (/** @type {() => Animation[]} */ start) => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      for (const animation of running) animation.finish();
      running = prefersStillness() ? [] : start();
    });
  };
}

/** A cell in words. @param {number} cell @param {number} columns */
export const placeName = (cell, columns) =>
  t("row {0}, column {1}", Math.floor(cell / columns) + 1, (cell % columns) + 1);

/** A whole board in words. @param {number[]} cells @param {number} columns */
export function readAloud(cells, columns) {
  const words = cells.map((value) => (value ? `${value}` : t("empty")));
  const row = (/** @type {number} */ index) => words.slice(index * columns, (index + 1) * columns).join(", ");
  return Array.from({ length: cells.length / columns }, (_, index) => t("Row {0}: {1}.", index + 1, row(index))).join(
    " ",
  );
}
