// The keyboard on the Minesweeper board: one cell is in the tab order, and arrows move between cells.

import { directionOf, isModified, isTaken } from "../shared/keys.js";

/** @import { Gesture } from "./pointer.js" */

const STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

/** @type {Record<string, Gesture | undefined>} */
const GESTURES = { Enter: "primary", NumpadEnter: "primary", Space: "primary", KeyF: "flag", KeyQ: "mark" };

/** The cell in the tab order, after making sure that there is one. @param {HTMLTableElement} table */
export function cursorCell(table) {
  const cell = /** @type {HTMLTableCellElement} */ (table.querySelector('[tabindex="0"]') ?? table.rows[0].cells[0]);
  cell.tabIndex = 0;
  return cell;
}

/** @param {HTMLTableElement} table @param {HTMLElement} cell */
export function moveCursor(table, cell) {
  const [old, hadFocus] = [cursorCell(table), table.contains(document.activeElement)];
  if (old === cell) return;
  cell.tabIndex = 0;
  if (hadFocus) cell.focus({ preventScroll: true });
  old.removeAttribute("tabindex");
}

/** @param {HTMLTableCellElement} cell */
export const rowOf = (cell) => /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex;

/** @param {HTMLTableElement} table @param {(gesture: Gesture, cell: HTMLTableCellElement) => void} act */
export function onKeyboard(table, act) {
  addEventListener("keydown", (event) => {
    if (isModified(event) || isTaken(event)) return;
    const [cell, direction, gesture] = [cursorCell(table), directionOf(event), GESTURES[event.code]];
    const onBoard = cell === document.activeElement;
    if (direction) {
      // From elsewhere, the first arrow only comes back to the board.
      const [down, across] = onBoard ? STEPS[direction] : [0, 0];
      const next = table.rows[rowOf(cell) + down]?.cells[cell.cellIndex + across] ?? cell;
      moveCursor(table, next);
      next.focus();
    } else if (gesture && onBoard) {
      if (!event.repeat) act(gesture, cell);
    } else return;
    event.preventDefault();
  });
}
