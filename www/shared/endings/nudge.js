// What a board does when a move is not possible.

import { animate, pace } from "../board/motion.js";

/** @import { Direction } from "../types.js" */

/** Leans the tiles the way that they cannot go. @param {HTMLElement} table @param {Direction} direction */
export function nudge(table, direction) {
  const translate = { left: "-1.2%", right: "1.2%", up: "0 -1.2%", down: "0 1.2%" }[direction];
  if (pace()) animate(table, { translate: ["0", translate, "0"], easing: "ease-out" }, 170);
}
