// The keyboard on a minefield: one cell is in the tab order, and arrows move between cells.

/** @import { Frame } from "../shared/board/frame.js" */
/** @import { Keys } from "../shared/input/keys.js" */
/** @import { Act, Gesture } from "./input.js" */

const STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

/** @param {Frame} frame @param {Act} act @param {(cells: number[]) => void} reveal */
export function createCursor(frame, act, reveal) {
  let at = 0;
  const hasFocus = () => frame.table.contains(document.activeElement);

  /** @param {number} cell @param {boolean} [takesFocus] @param {boolean} [byKey] */
  function moveTo(cell, takesFocus = hasFocus(), byKey = false) {
    const old = frame.cells[at];
    at = frame.cells[cell] ? cell : 0;
    frame.cells[at].tabIndex = 0;
    // The cursor shows only while the keyboard is in use.
    frame.element.classList.toggle("by-pointer", !byKey && takesFocus);
    if (takesFocus) frame.cells[at].focus({ preventScroll: true });
    if (old !== frame.cells[at]) old?.removeAttribute("tabindex");
  }

  /** Moves by rows and columns as they are on the screen. From elsewhere, the first key only comes back to the board. @param {number[]} step */
  function go(step) {
    const [down, across] = hasFocus() ? (frame.element.matches(".turned") ? step.toReversed() : step) : [0, 0];
    const within = (/** @type {number} */ place, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, place));
    const { columns, cells } = frame;
    moveTo(
      within(Math.floor(at / columns) + down, cells.length / columns) * columns +
        within((at % columns) + across, columns),
      true,
      true,
    );
    reveal([at]);
  }

  const doing = (/** @type {Gesture} */ gesture) => () => hasFocus() && act(gesture, at);
  const far = Number.POSITIVE_INFINITY;
  /** @type {Keys} */
  const keys = {
    step: (direction) => go(STEPS[direction]),
    shortcuts: {
      enter: doing("primary"),
      space: doing("primary"),
      f: doing("flag"),
      q: doing("mark"),
      home: () => go([0, -far]),
      end: () => go([0, far]),
      pageup: () => go([-far, 0]),
      pagedown: () => go([far, 0]),
    },
  };
  return { keys, moveTo, hasFocus, cell: () => at };
}
