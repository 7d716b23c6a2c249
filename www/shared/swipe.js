// Swipes by mouse, touch or pen, and telling them from clicks.

/** @import { Direction } from "./types.js" */

/** A swipe acts as soon as it is this long and clearly one way, without waiting for the release. */
const SURE_PX = 28;
/** A shorter flick still counts on release. Anything less is a tap. */
const LEAST_PX = 14;

/** @param {number} x @param {number} y @returns {Direction} */
function directionOf(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/**
 * Calls `move` once for each drag that starts outside a control. No drag ends in a click, so a
 * swipe that starts on a button, or under one that then appears, presses nothing.
 * @param {(direction: Direction) => void} move
 */
export function onSwipes(move) {
  /** @type {{ id: number, x: number, y: number, onControl: boolean } | undefined} */
  let drag;
  let swiped = false;

  addEventListener("pointerdown", ({ pointerId, clientX, clientY, button, isPrimary, target }) => {
    const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
    // A second finger makes it a pinch.
    const starts = isPrimary && button === 0 && !within("dialog, input, select, textarea");
    drag = starts ? { id: pointerId, x: clientX, y: clientY, onControl: within("button, a") } : undefined;
    swiped = false;
  });

  const follow = (/** @type {PointerEvent} */ event) => {
    if (drag?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    const [long, short] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
    const { onControl } = drag;
    const released = event.type === "pointerup";
    swiped = released ? long >= (onControl ? SURE_PX : LEAST_PX) : long >= SURE_PX && long > 2 * short;
    if (swiped || released) drag = undefined;
    if (swiped && !onControl) move(directionOf(x, y));
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  for (const type of ["pointercancel", "blur", "contextmenu"]) {
    addEventListener(type, () => {
      drag = undefined;
    });
  }

  const swallow = (/** @type {MouseEvent} */ event) => {
    // A click made with the keyboard has no count.
    if (!swiped || event.detail === 0) return;
    swiped = false;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", swallow, true);
}
