// The one layer between pointers and boards: follows each finger, mouse or pen, and keeps stray
// presses and clicks from acting.

import { releaseFocus } from "./keys.js";

/** @import { Direction } from "../types.js" */

/**
 * Where a pointer has got to since it went down.
 * @typedef {object} Drag
 * @property {PointerEvent} event
 * @property {number} length The longer of its two offsets, in pixels.
 * @property {Direction} direction
 * @property {boolean} isSwipe Whether it is long and straight enough to act on without waiting for the release.
 *
 * @typedef {object} Gesture
 * @property {(drag: Drag) => unknown} [move] Returning true ends the gesture.
 * @property {(drag: Drag) => unknown} [end]
 * @property {() => unknown} [cancel]
 */

const SWIPE_PX = 28;
/** A shorter flick still counts on release. Anything less is a tap. */
export const FLICK_PX = 14;
const DOUBLE_TAP = { ms: 400, px: 32 };
const CONTROLS = "button, a, input, select, textarea, label";

/** @param {Event} event @param {string} selector */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

let isTouch = matchMedia("(pointer: coarse)").matches;
/** Whether the player's last input was a finger. */
export const usesTouch = () => isTouch;

/** The press that a click would come from. @type {{ x: number, y: number, control: Element | null, clickedAt?: number } | undefined} */
let lastPress;
let isStray = false;

/** @param {Event} event */
const swallow = (event) => [event.preventDefault(), event.stopImmediatePropagation()];

// The second half of a double tap must not fall on whatever the first half has brought there.
addEventListener(
  "pointerdown",
  (event) => {
    isTouch = event.pointerType === "touch";
    const press = { x: event.clientX, y: event.clientY, control: closest(event, CONTROLS) };
    const isSecond =
      event.timeStamp - (lastPress?.clickedAt ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP.ms &&
      Math.hypot(press.x - (lastPress?.x ?? 0), press.y - (lastPress?.y ?? 0)) < DOUBLE_TAP.px;
    isStray = isSecond && press.control !== lastPress?.control;
    if (isStray) swallow(event);
    else lastPress = press;
  },
  true,
);

// Nor does a swipe end in a click, on the button where it began or on one that has appeared under it.
addEventListener(
  "click",
  (event) => {
    // A click made with the keyboard has no count.
    if (!event.detail || !lastPress) return;
    const isDrag = Math.hypot(event.clientX - lastPress.x, event.clientY - lastPress.y) >= SWIPE_PX;
    const control = closest(event, CONTROLS);
    if (isStray || (control?.matches("button, a") && (isDrag || control !== lastPress.control))) swallow(event);
    else if (control || event.target instanceof HTMLDialogElement) lastPress.clickedAt = event.timeStamp;
  },
  true,
);

addEventListener("keydown", () => {
  isTouch = false;
});

/**
 * Follows each pointer that goes down on `surface`, outside a control, for which `begin` gives a gesture.
 * @param {HTMLElement} surface @param {AbortSignal} signal @param {(event: PointerEvent) => Gesture | undefined} begin
 */
export function onGestures(surface, signal, begin) {
  /** @type {Map<number, { start: PointerEvent, gesture: Gesture }>} */
  const pointers = new Map();

  /** @param {PointerEvent} start */
  function down(start) {
    if (
      start.defaultPrevented ||
      closest(start, CONTROLS)?.matches(":not(.figure)") ||
      closest(start, "dialog") !== surface.closest("dialog")
    )
      return;
    const gesture = begin(start);
    if (!gesture) return;
    releaseFocus();
    pointers.set(start.pointerId, { start, gesture });
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const { start, gesture } = pointers.get(event.pointerId) ?? {};
    if (!start || !gesture) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const [length, aside] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
    const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
    /** @type {Drag} */
    const drag = { event, length, direction, isSwipe: length >= SWIPE_PX && length > 2 * aside };
    if (event.type === "pointermove" && gesture.move?.(drag) !== true) return;
    pointers.delete(event.pointerId);
    if (event.type === "pointerup") gesture.end?.(drag);
    if (event.type === "pointercancel") gesture.cancel?.();
  }

  function cancelAll() {
    for (const { gesture } of pointers.values()) gesture.cancel?.();
    pointers.clear();
  }

  surface.addEventListener("pointerdown", down, { signal });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, follow, { signal });
  addEventListener("blur", cancelAll, { signal });
}

/** A gesture that is one swipe, or else a tap. @param {(direction: Direction) => unknown} move @param {() => unknown} [tap] @returns {Gesture} */
export const swipeOrTap = (move, tap) => ({
  move({ isSwipe, direction }) {
    if (isSwipe) move(direction);
    return isSwipe;
  },
  end: ({ length, direction }) => (length >= FLICK_PX ? move(direction) : tap?.()),
});
