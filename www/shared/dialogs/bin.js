// The bin, where deleted games wait in case that is regretted.

import { button } from "../dom.js";
import { binDays } from "../keeping/archive.js";
import { reporting } from "../lazy.js";
import { notify } from "../messages.js";
import { t } from "../strings.js";
import { buttonRow, confirm, note } from "./fields.js";
import { createCardList } from "./game-cards.js";
import { openScreen, whileWanted } from "./screens.js";

/** @import { Archive } from "../keeping/archive.js" */
/** @import { Listed } from "../keeping/summaries.js" */
/** @import { GameDetails, Page, Status } from "../types.js" */

export const sayOutdated = () => notify(t("Another tab has changed your games. This list is now up to date."));

/** Edits games, and says so if another tab had got to any first. Returns how many it did. @param {Archive} archive @param {Parameters<Archive["edit"]>} values */
export async function editGames(archive, ...values) {
  const count = await archive.edit(...values);
  if (count < values[0].length) sayOutdated();
  return count;
}

/** @param {Archive} archive @param {Listed[]} games @param {() => unknown} then */
export const confirmPurge = (archive, games, then) =>
  confirm(t("Delete {0|game|games} for good?", games.length), t("This cannot be undone. Your records stay."), [
    t("Delete for good"),
    reporting(() => editGames(archive, games, "purge").then(then)),
  ]);

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @param {Archive} archive */
export async function showBin(page, details, archive) {
  /** @type {Listed[]} */
  let games = [];
  const putBack = (/** @type {() => Listed[]} */ which) =>
    reporting(() => editGames(archive, which(), "restore").then(reload));
  const cards = createCardList(page, details, archive, (game) => [button([t("Put back"), putBack(() => [game])])]);

  async function load() {
    games = (await archive.list()).filter(({ deletedAt }) => deletedAt).sort((a, b) => b.deletedAt - a.deletedAt);
    await cards.show(games);
  }

  const reload = () => load().then(screen.redraw);
  await whileWanted(load());
  const screen = openScreen({
    title: () => t("Bin"),
    draw: () => [
      note(games.length ? t("A deleted game stays here for {0} days.", binDays()) : t("The bin is empty.")),
      games.length
        ? buttonRow(
            button([t("Put all back"), putBack(() => games)]),
            button([t("Empty the bin"), () => confirmPurge(archive, games, reload)]),
          )
        : "",
      ...cards.elements,
    ],
  });
  archive.onChange(reporting(reload), screen.signal);
  return screen;
}
