// Links and the daily result, copied to the clipboard.

import { button, el } from "../dom.js";
import { notify } from "../messages.js";
import { dayName, t } from "../strings.js";
import { note, showDialog } from "./dialog.js";
import { markNames } from "./stored.js";

/** @import { Action, GameDetails, Page, Status } from "../types.js" */

/** @param {string} fragment */
const linkTo = (fragment) => `${location.href.split(/[?#]/)[0]}#${fragment}`;

/**
 * @template {Status} View
 * @param {GameDetails<View>} details @param {View} view
 */
function dailyResult(details, view) {
  const state = view.won ? t("Won") : view.over ? t("Game over") : t("Unfinished");
  return [
    `Tilebox ${details.title()} · ${dayName(view.day)}`,
    [state, details.summary(view), ...markNames(view)].join(" · "),
    t("Streak: {0|day|days}", view.streak),
    linkTo("daily"),
  ].join("\n");
}

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details @param {() => void} [back]
 */
export function showShare(page, details, back) {
  // Only filled if the clipboard is refused: a Minesweeper link says where the mines are.
  const fallback = el("textarea", { readOnly: true, hidden: true, rows: 4, ariaLabel: t("Text to copy") });

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      notify(t("Copied."));
    } catch {
      Object.assign(fallback, { value: text, hidden: false }).select();
      notify(t("The browser would not copy it. Copy the text below."));
    }
  }

  /** @type {Action[]} */
  const actions = [
    [t("Copy a link to this position"), () => copy(linkTo(page.game.positionLink()))],
    [t("Copy a link to the whole game"), () => copy(linkTo(`game=${page.game.save()}&replay=1`))],
  ];
  if (page.view.day) actions.unshift([t("Copy the daily result"), () => copy(dailyResult(details, page.game.view()))]);
  const about = note(t("The game travels inside the link. Nothing is uploaded."));
  showDialog(t("Share"), [...actions.map((action) => button(action)), fallback, about], back);
}
