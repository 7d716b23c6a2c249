// The frame of a review: progress, then the moments that mattered.

import { retried } from "../../pkg/archive/archive.js";
import { button, el } from "../dom.js";
import { loadArchiveModule } from "../keeping/page-archive.js";
import { t } from "../strings.js";
import { buttonRow, confirm, frame } from "./fields.js";
import { closeScreens, openScreen } from "./screens.js";
import "./cards.css";

/** @import { Page, SharedGame, Status } from "../types.js" */

/**
 * Shows progress while the coach reviews a copy of a game, then what `present` makes of it.
 * @template {Status} View
 * @template Report
 * @param {Page<View>} page @param {string} save
 * @param {object} steps
 * @param {(onProgress: (share: number) => void) => Promise<Report | undefined>} steps.ask
 * @param {() => void} steps.cancel
 * @param {(report: Report, copy: SharedGame<View>) => HTMLElement[]} steps.present
 */
export function runReview(page, save, { ask, cancel, present }) {
  async function review() {
    const progress = el("progress", { value: 0, ariaLabel: t("Reviewing the game…") });
    /** @type {HTMLElement[]} */
    let content = [progress];
    const screen = openScreen({ title: () => t("Review"), draw: () => content });
    screen.signal.onabort = cancel;
    const [report] = await Promise.all([
      ask((share) => Object.assign(progress, { value: share })),
      loadArchiveModule(),
    ]);
    const copy = page.setup.load(save);
    content = report ? present(report, copy) : [];
    copy.free();
    screen.redraw();
  }
  const { over, counts, marks } = page.view;
  if (over || !counts || marks.includes("coach")) return review();
  confirm(t("Review an unfinished game?"), t("The coach's help marks it, so it can set no unaided record."), [
    t("Review"),
    () => [page.act(() => page.game.noteCoach()), review()],
  ]);
}

/**
 * One moment: the board before a move, what to say about it, and a way to play on from there.
 * @template {Status} View
 * @param {Page<View>} page @param {string} save @param {HTMLElement} board @param {View} view @param {HTMLElement[]} words
 */
export function momentCard(page, save, board, view, words) {
  const tryAgain = () => [closeScreens(), page.act(() => page.game.begin(retried(save, view.cursor)))];
  return el("li", {}, frame(board), el("div", {}, ...words), buttonRow(button([t("Try again from here"), tryAgain])));
}
