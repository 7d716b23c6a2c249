// Pieces that more than one coach shows.

import { el } from "./dom.js";
import "./advice.css";

/** @param {import("./types.js").Direction} direction */
export const arrow = (direction) => el("span", { className: `arrow ${direction}` });

/** Rounded, but never to 0 or 100 unless it is so. @param {number} share */
export const wholePercent = (share) =>
  share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100;

/** @param {number} share */
export const percent = (share) => `${wholePercent(share)}%`;
