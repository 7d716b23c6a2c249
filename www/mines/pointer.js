// Mouse and touch on the Minesweeper board.

/** @typedef {"primary" | "mark" | "flag" | "chord"} Gesture */

const LONG_PRESS_MS = 400;
/** A finger that travels further than this is panning. */
const SLOP_PX = 10;
/** Bits of `MouseEvent.buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** @param {Event} event */
const cellOf = ({ target }) =>
  target instanceof Element ? /** @type {HTMLTableCellElement | null} */ (target.closest("#table td")) : null;

/** @param {HTMLElement} table @param {(gesture: Gesture, cell: HTMLTableCellElement) => void} act */
function onMouse(table, act) {
  /** Every button that has been down since the first was pressed; -1 once they have acted. */
  let held = 0;
  /** @type {HTMLElement | null} */
  let pressed = null;
  const press = (/** @type {HTMLElement | null} */ cell) => {
    pressed?.classList.remove("pressed");
    pressed = held === LEFT && cell?.dataset.state === "closed" && !("over" in document.body.dataset) ? cell : null;
    pressed?.classList.add("pressed");
  };

  // Mouse events, because a second button fires no pointer event of its own.
  table.addEventListener("mousedown", (event) => {
    const alone = (event.buttons & (event.buttons - 1)) === 0;
    // Ctrl and the left button are the right button on a Mac.
    const buttons = event.ctrlKey && event.buttons === LEFT ? RIGHT : event.buttons;
    held = alone ? buttons : Math.max(held, 0) | buttons;
    if (event.button === 1) event.preventDefault();
    press(cellOf(event));
  });
  table.addEventListener("mouseover", (event) => press(event.buttons ? cellOf(event) : null));
  addEventListener("mouseup", (event) => {
    const [cell, buttons] = [cellOf(event), held];
    held = -1;
    press(null);
    if (!cell || buttons <= 0) return;
    const chords = buttons & MIDDLE || buttons === (LEFT | RIGHT);
    if (chords) act("chord", cell);
    else if (buttons === LEFT || buttons === RIGHT) act(buttons === LEFT ? "primary" : "mark", cell);
  });
}

/** @param {HTMLElement} table @param {(gesture: Gesture, cell: HTMLTableCellElement) => void} act */
function onTouch(table, act) {
  /** @type {{ cell: HTMLTableCellElement, x: number, y: number, timer: number } | undefined} */
  let touch;

  /** Each touch acts at most once. @param {Gesture} [gesture] */
  function end(gesture) {
    if (!touch) return;
    const { cell, timer } = touch;
    touch = undefined;
    clearTimeout(timer);
    if (gesture) act(gesture, cell);
  }

  table.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // This stops the mouse events that would otherwise follow the touch.
    event.preventDefault();
    end();
    const cell = cellOf(event);
    if (cell && event.isPrimary)
      touch = { cell, x: event.clientX, y: event.clientY, timer: setTimeout(() => end("flag"), LONG_PRESS_MS) };
  });
  table.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLOP_PX) end();
  });
  table.addEventListener("pointerup", () => end("primary"));
  table.addEventListener("pointercancel", () => end());
  // Android reports a long press this way, perhaps before our timer; iOS never does.
  table.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    end("flag");
  });
}

/** @param {HTMLElement} table @param {(gesture: Gesture, cell: HTMLTableCellElement) => void} act */
export function onPointer(table, act) {
  onMouse(table, act);
  onTouch(table, act);
  // A screen reader's click comes with no press before it.
  table.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && event.detail === 0) act("primary", cell);
  });
}
