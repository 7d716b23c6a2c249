// Showing the time. The game counts it; this only asks.

import { find } from "./dom.js";
import { t } from "./strings.js";

/** As 1:05, or 1:02:05 past an hour. @param {number} milliseconds */
function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** To a tenth of a second, for results and records. @param {number} milliseconds */
export function preciseTime(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  return tenths < 600 ? t("{0} s", (tenths / 10).toFixed(1)) : `${clockTime(milliseconds)}.${tenths % 10}`;
}

/** @param {number} milliseconds */
export function paintTimer(milliseconds) {
  const [timer, text] = [find("#timer"), clockTime(milliseconds)];
  if (timer.textContent !== text)
    Object.assign(timer, { textContent: text, className: text.length > 5 ? "hours" : "" });
}

/** @param {{ elapsed(): number }} game */
export function keepTimerPainted(game) {
  setInterval(() => paintTimer(game.elapsed()), 200);
}
