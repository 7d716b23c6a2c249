// Plays a stored game back on a copy, so that watching changes nothing.

import { button, el } from "../dom.js";
import { t } from "../strings.js";
import { buttonRow, frame } from "./fields.js";
import { openScreen } from "./screens.js";

/** @import { GameDetails, SharedGame, Status } from "../types.js" */

const STEP_MS = 220;

/**
 * @template {Status} View
 * @param {GameDetails<View>} details @param {SharedGame<View>} game
 */
export function showReplay(details, game) {
  const length = game.view().cursor;
  const preview = details.mount(el("div"));
  const scrubber = el("input", { type: "range", max: `${length}`, ariaLabel: t("Move") });
  const caption = el("p");
  let timer = 0;

  /** @param {number} moves */
  function seek(moves) {
    const view = game.seek(Math.min(length, Math.max(0, moves)));
    preview.set(view);
    scrubber.valueAsNumber = view.cursor;
    scrubber.ariaValueText = t("Move {0} of {1}", view.cursor, length);
    caption.textContent = scrubber.ariaValueText;
    if (view.cursor === length) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playOrPause.textContent = t("Play");
  }

  function play() {
    if (scrubber.valueAsNumber === length) seek(0);
    timer = setInterval(() => seek(scrubber.valueAsNumber + 1), STEP_MS);
    playOrPause.textContent = t("Pause");
  }

  const step = (/** @type {number} */ by) => () => [pause(), seek(scrubber.valueAsNumber + by)];
  const playOrPause = button([t("Play"), () => (timer ? pause() : play())], "primary");
  scrubber.oninput = step(0);
  seek(0);
  const buttons = buttonRow(button([t("Previous"), step(-1)]), playOrPause, button([t("Next"), step(1)]));
  const controls = el("div", { className: "stack" }, el("div", {}, caption, scrubber), buttons);
  const body = el("div", { className: "stack replay" }, frame(preview.element), controls);
  const leaving = openScreen({ title: () => t("Replay"), draw: () => [body] }).signal;
  leaving.onabort = () => [pause(), game.free()];
}
