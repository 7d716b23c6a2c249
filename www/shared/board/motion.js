// Animation. It only decorates a table that is already right, so it can never delay or drop a move.

import { settings } from "../settings.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const PACES = { off: 0, fast: 0.6, slow: 1.8 };
export const GLIDE_MS = 105;

/** What to multiply each duration by; 0 for no animation. */
export const pace = () => (stillness.matches ? 0 : (PACES[settings.animation] ?? 1));

/**
 * Animates at the player's pace.
 * @param {Element} element @param {PropertyIndexedKeyframes} keyframes @param {number} duration @param {number} [delay]
 */
export const animate = (element, keyframes, duration, delay = 0) =>
  element.animate(keyframes, { duration: duration * pace(), delay: delay * pace(), fill: "backwards" });

/**
 * Makes an element that is already in cell `to` seem to arrive from cell `from`.
 * @param {HTMLElement} element @param {number} from @param {number} to @param {number} columns
 */
export function glide(element, from, to, columns) {
  const offset = (/** @type {number} */ cells) => `calc(${cells} * (100% + var(--gap)))`;
  const [across, down] = [(from % columns) - (to % columns), Math.floor(from / columns) - Math.floor(to / columns)];
  const transform = [`translate(${offset(across)}, ${offset(down)})`, "none"];
  return animate(element, { transform, easing: "cubic-bezier(.3, .6, .4, 1)" }, GLIDE_MS);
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
      running = pace() ? start() : [];
    });
  };
}
