// Looking at stored games without playing them.

import { t } from "../strings.js";

/** @import { Page, Status } from "../types.js" */

/**
 * The ids in My games, last played first.
 * @template {Status} View
 * @param {Page<View>} page
 */
export function newestFirst({ game }) {
  return game
    .list()
    .sort((a, b) => b.playedAt - a.playedAt || b.id - a.id)
    .map(({ id }) => id);
}

/**
 * A stored game's view, or undefined if the game turns out to be unreadable or gone.
 * @template {Status} View
 * @param {Page<View>} page @param {number} id
 */
export function peek({ game }, id) {
  try {
    const copy = game.stored(id);
    const view = copy.view();
    copy.free();
    return view;
  } catch {
    return undefined;
  }
}

/** Why a game does not count as unaided, in words. @param {Status} view */
export function markNames({ marks }) {
  const names = {
    undo: t("undo used"),
    coach: t("coach used"),
    entered: t("entered position"),
    shared: t("from a link"),
  };
  return marks.map((mark) => names[mark]);
}
