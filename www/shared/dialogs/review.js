// The frame of a review: progress and cancel, then the moments that mattered.

import { button, el } from "../dom.js";
import { notify } from "../messages.js";
import { explain, t } from "../strings.js";
import { buttonRow, closeDialog, frame, showDialog } from "./dialog.js";
import "./cards.css";

/** @import { Page, SharedGame, Status } from "../types.js" */

/**
 * Shows progress while the coach reviews a copy of a stored game, then what `present` makes of it.
 * @template {Status} View
 * @template Report
 * @param {Page<View>} page @param {number} id @param {(() => void) | undefined} back
 * @param {object} steps
 * @param {(copy: SharedGame<View>, onProgress: (share: number) => void) => Promise<Report | undefined>} steps.ask
 * @param {() => void} steps.cancel
 * @param {(report: Report, copy: SharedGame<View>) => HTMLElement[]} steps.present
 */
export async function runReview(page, id, back, { ask, cancel, present }) {
  let copy;
  try {
    copy = page.game.stored(id);
    const progress = el("progress", { value: 0, ariaLabel: t("Reviewing the game…") });
    const body = el(
      "div",
      { className: "stack" },
      el("p", {}, t("Reviewing the game…")),
      progress,
      button([t("Cancel"), back ?? closeDialog]),
    );
    const leaving = showDialog(t("Review"), [body], back);
    leaving.onabort = cancel;
    const report = await ask(copy, (share) => Object.assign(progress, { value: share }));
    if (leaving.aborted) return;
    if (!report) return progress.remove();
    page.game.markCoached(id);
    showDialog(t("Review"), present(report, copy), back);
  } catch (error) {
    notify(explain(error));
  } finally {
    copy?.free();
  }
}

/**
 * One moment: the board before a move, what to say about it, and a way to play on from there.
 * @template {Status} View
 * @param {Page<View>} page @param {number} id
 * @param {{ element: HTMLElement, paint: (view: View) => void }} preview @param {View} view @param {HTMLElement[]} words
 */
export function momentCard(page, id, preview, view, words) {
  preview.paint(view);
  const tryAgain = () => [closeDialog(), page.act(() => page.game.tryAgain(id, view.cursor))];
  return el(
    "li",
    {},
    frame(preview.element),
    el("div", {}, ...words),
    buttonRow(button([t("Try again from here"), tryAgain])),
  );
}
