// The bin, where deleted games wait in case that is regretted.

import { button } from "../dom.js";
import { BIN_DAYS } from "../keeping/archive.js";
import { reporting } from "../lazy.js";
import { t } from "../strings.js";
import { buttonRow, confirm, note } from "./fields.js";
import { createCardList } from "./game-cards.js";
import { openScreen, whileWanted } from "./screens.js";

/** @import { Archive } from "../keeping/archive.js" */
/** @import { Listed } from "../keeping/summaries.js" */
/** @import { GameDetails, Page, Status } from "../types.js" */

/** @param {Archive} archive @param {Listed[]} games @param {() => unknown} then */
export const confirmPurge = (archive, games, then) =>
  confirm(t("Delete {0|game|games} for good?", games.length), t("This cannot be undone. Your records stay."), [
    t("Delete for good"),
    reporting(() => archive.purge(games).then(then)),
  ]);

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @param {Archive} archive */
export async function showBin(page, details, archive) {
  /** @type {Listed[]} */
  let games = [];
  const putBack = (/** @type {() => Listed[]} */ which) => reporting(() => archive.restore(which()).then(reload));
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
      note(games.length ? t("A deleted game stays here for {0} days.", BIN_DAYS) : t("The bin is empty.")),
      games.length
        ? buttonRow(
            button([t("Put all back"), putBack(() => games)]),
            button([t("Empty the bin"), () => confirmPurge(archive, games, reload)]),
          )
        : "",
      ...cards.elements,
    ],
  });
  return screen;
}
