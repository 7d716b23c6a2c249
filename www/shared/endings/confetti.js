// A burst of little tiles over a board.

import { animate, pace } from "../board/motion.js";
import { el } from "../dom.js";

const PIECES = 36;
const COLOURS = [8, 16, 64, 128, 2048, 4096, 16384];

/** @param {HTMLElement} board */
export function confetti(board) {
  if (!pace()) return;
  const { x, y, width, height } = board.getBoundingClientRect();
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    el("i", { className: `color-${COLOURS[index % COLOURS.length]}` }),
  );
  const burst = el("div", { className: "confetti", ariaHidden: "true" }, ...pieces);
  (board.closest("dialog") ?? document.body).append(burst);
  const flights = pieces.map((piece, index) => {
    const [across, up] = [(index / (PIECES - 1) - 0.5) * width * 1.2, (0.25 + 0.4 * Math.random()) * height];
    const at = (/** @type {number} */ share, /** @type {number} */ down) =>
      `translate(${x + width / 2 + across * share}px, ${y + height / 2 + down}px) rotate(${share * across * 3}deg)`;
    const transform = [at(0, 0), at(0.65, -up), at(1, height * 0.55 - up / 2)];
    const easing = ["cubic-bezier(.1, .7, .4, 1)", "cubic-bezier(.6, 0, .9, .6)"];
    return animate(
      piece,
      { transform, easing, opacity: [1, 1, 0], offset: [0, 0.35, 1] },
      1300 + 600 * Math.random(),
      120,
    ).finished;
  });
  Promise.allSettled(flights).then(() => burst.remove());
}
