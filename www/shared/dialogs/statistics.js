// Records, and a chart of recent games.

import { button } from "../dom.js";
import { archiveOf } from "../keeping/page-archive.js";
import { t } from "../strings.js";
import { barChart } from "./chart.js";
import { figureRow, heading, note } from "./fields.js";
import { recordsOf, recordTable, showResets } from "./records.js";
import { openScreen, whileWanted } from "./screens.js";

/** @import { GameDetails, Page, Status } from "../types.js" */

const CHARTED_GAMES = 60;

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details */
export async function showStatistics(page, details) {
  const games = (await whileWanted(archiveOf(page).then(({ list }) => list()))).filter(
    ({ counts, deletedAt }) => counts && !deletedAt,
  );
  const ended = games.filter(({ won, over }) => won || over);
  const [measure] = details.measures();
  const recent = games
    .filter((game) => game.category === page.view.category && measure.value(game) !== undefined)
    .sort((a, b) => a.playedAt - b.playedAt)
    .slice(-CHARTED_GAMES);
  const values = recent.map((game) => measure.value(game) ?? 0);
  const top = Math.max(1, ...values);
  const title = `${measure.label} · ${details.categoryName(page.view.category)}`;
  const label = `${title}: ${values.map(measure.format).join("; ")}`;
  const bars = recent.map(({ unaided }, index) => ({ height: values[index] / top, pale: !unaided }));
  openScreen({
    title: () => t("Statistics"),
    onReturn: ({ redraw }) => redraw(),
    draw: () => [
      figureRow([
        [t("Games"), t("{0}", games.length)],
        [t("Wins"), `${ended.filter(({ won }) => won).length}/${ended.length}`],
        [t("Daily streak"), t("{0}", page.view.streak)],
      ]),
      heading(title),
      bars.length
        ? barChart(bars, { label, top: measure.format(top), bottom: "0", left: t("Older"), right: t("Newer") })
        : note(t("Your games will be charted here.")),
      ...(recordsOf(page).length
        ? [recordTable(details, recordsOf(page)), button([t("Reset a record"), () => showResets(page, details)])]
        : []),
      note(
        t(
          "Only games that you dealt and played count. Unaided means no undo, no coach and a deal that you had not seen.",
        ),
      ),
    ],
  });
}
