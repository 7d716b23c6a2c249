// What the mouse, a finger and a pen do on a minefield.

import { closest, onGestures } from "../shared/input/gestures.js";
import { settings } from "../shared/settings.js";

/** @import { Frame } from "../shared/board/frame.js" */
/** `mark` goes to the next mark, and `flag` plants or lifts a flag. @typedef {"primary" | "mark" | "flag" | "chord"} Gesture */
/** @typedef {(gesture: Gesture, cell: number) => unknown} Act */

/** A finger that travels further than this is panning. */
const SLOP_PX = 10;
/** A board that scrolled this recently is still gliding, and a touch only stops it. */
const GLIDE_MS = 150;
/** Bits of `MouseEvent.buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** The cell that was hit, or -1. A line between cells belongs to one beside it. @param {Frame} frame @param {MouseEvent} event */
function cellOf({ cells, columns, element, table }, event) {
  const hit = cells.indexOf(/** @type {HTMLElement} */ (closest(event, "td")));
  if (hit >= 0 || closest(event, "table") !== table) return hit;
  const { x, y, width, height } = table.getBoundingClientRect();
  const shares = [(event.clientY - y) / height, (event.clientX - x) / width];
  if (shares.some((share) => share < 0 || share >= 1)) return -1;
  const [down, across] = element.matches(".turned") ? shares.reverse() : shares;
  return Math.floor((down * cells.length) / columns) * columns + Math.floor(across * columns);
}

/**
 * As in the classic game: a flag lands on the press, and with both buttons down the first release
 * chords. So one press of the right button can flag and then chord, which is the 1.5 click.
 * @param {Frame} frame @param {Act} act
 */
function onMouse(frame, act) {
  const { table, signal } = frame;
  /** What releasing a button will do. @type {Gesture | undefined} */
  let armed;
  /** @type {HTMLElement[]} */
  let pressed = [];

  /** Sinks the closed cells that a release would open. @param {number} index */
  function press(index) {
    for (const cell of pressed) cell.classList.remove("pressed");
    const reach = armed === "chord" || frame.cells[index]?.dataset.state === "open" ? [-1, 0, 1] : [0];
    const [row, column] = [Math.floor(index / frame.columns), index % frame.columns];
    const near =
      armed && index >= 0
        ? reach.flatMap((down) => reach.map((across) => table.rows[row + down]?.cells[column + across]))
        : [];
    pressed = near.filter((cell) => cell?.dataset.state === "closed");
    for (const cell of pressed) cell.classList.add("pressed");
  }

  // Mouse events, because a second button fires no pointer event of its own.
  /** @param {MouseEvent} event */
  function down(event) {
    // Ctrl and the left button are the right button on a Mac.
    const [buttons, cell] = [event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons, cellOf(frame, event)];
    if (event.button === 1) event.preventDefault();
    armed = buttons & MIDDLE || buttons === (LEFT | RIGHT) ? "chord" : buttons === LEFT ? "primary" : undefined;
    if (buttons === RIGHT && cell >= 0) act("mark", cell);
    press(cell);
  }

  /** @param {MouseEvent} event */
  function up(event) {
    const [gesture, cell] = [armed, cellOf(frame, event)];
    armed = undefined;
    press(-1);
    if (gesture && cell >= 0) act(gesture, cell);
  }

  table.addEventListener("mousedown", down, { signal });
  table.addEventListener("mouseover", (event) => armed && press(cellOf(frame, event)), { signal });
  addEventListener("mouseup", up, { signal });
}

/** @param {Frame} frame @param {Act} act @param {() => number} scrolledAt when the player last moved the board */
function onTouch(frame, act, scrolledAt) {
  /** Ends the touch that is down. Each acts at most once. @type {((gesture?: Gesture) => true) | undefined} */
  let finish;

  onGestures(frame.element, frame.signal, (start) => {
    if (start.pointerType === "mouse") return undefined;
    // This stops the mouse events that would otherwise follow.
    start.preventDefault();
    // A second finger makes it a pinch.
    finish?.();
    const cell = cellOf(frame, start);
    if (cell < 0 || !start.isPrimary || start.timeStamp - scrolledAt() < GLIDE_MS) return undefined;
    if (start.buttons & RIGHT) return void act("mark", cell);
    const timer = settings.holdMs ? setTimeout(() => end("flag"), settings.holdMs) : undefined;
    /** @param {Gesture} [gesture] @returns {true} */
    function end(gesture) {
      clearTimeout(timer);
      if (finish !== end) return true;
      finish = undefined;
      if (gesture) act(gesture, cell);
      return true;
    }
    finish = end;
    return { move: ({ length }) => length > SLOP_PX && end(), end: () => end("primary"), cancel: () => end() };
  });
}

/** @param {Frame} frame @param {Act} act @param {() => number} scrolledAt */
export function listen(frame, act, scrolledAt) {
  const { element, signal } = frame;
  onMouse(frame, act);
  onTouch(frame, act, scrolledAt);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // A screen reader's click comes with no press before it.
  element.addEventListener(
    "click",
    (event) => event.detail === 0 && cellOf(frame, event) >= 0 && act("primary", cellOf(frame, event)),
    { signal },
  );
}
