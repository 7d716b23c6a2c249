// The menu, from which every other screen is one tap away.

import { button, el } from "../dom.js";
import { t } from "../strings.js";
import { closeDialog, showDialog } from "./dialog.js";
import { showGames } from "./games.js";
import { showHelp } from "./help.js";
import { showReplay } from "./replay.js";
import { showSettings } from "./settings.js";
import { showShare } from "./share.js";
import { showStatistics } from "./statistics.js";

/** @import { Action, GameDetails, Page, Status } from "../types.js" */

export { showShare };

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details
 */
export function showReplayOfCurrent(page, details) {
  showReplay(page, details, page.view.id);
}

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details
 */
export function showMenu(page, details) {
  const back = () => showMenu(page, details);
  const playDaily = () => {
    closeDialog();
    page.act(() => page.game.open("daily"));
  };
  /** @type {Action[]} */
  const items = [
    [t("Daily game"), playDaily],
    [t("My games"), () => showGames(page, details, back)],
    ...details.menu(page, back),
    [t("Share"), () => showShare(page, details, back)],
    [t("Statistics"), () => showStatistics(page, details, back)],
    [t("Settings"), () => showSettings(page, details, back)],
    [t("How to play"), () => showHelp(details, back)],
  ];
  showDialog(t("Menu"), [el("div", { className: "menu" }, ...items.map((item) => button(item)))]);
}
