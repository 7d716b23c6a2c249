// Records, and a chart of recent games.

import { el } from "../dom.js";
import { t } from "../strings.js";
import { preciseTime } from "../timer.js";
import { barChart } from "./chart.js";
import { note, showDialog } from "./dialog.js";
import { newestFirst, peek } from "./stored.js";

/** @import { Best, GameDetails, Page, Status } from "../types.js" */

/** Each of these games is played through to get its figure. */
const RECENT_GAMES = 60;

/** A row of big figures. @param {[label: string, value: string][]} figures */
export function figureRow(figures) {
  const tile = (/** @type {[string, string]} */ [label, value]) =>
    el("p", { className: "figure" }, el("span", {}, label), el("b", {}, value));
  return el("div", { className: "tiles-of-figures" }, ...figures.map(tile));
}

/** @param {Best[]} bests @param {(category: string) => string} categoryName */
function recordTable(bests, categoryName) {
  const measureNames = { score: t("Score"), time: t("Time"), moves: t("Moves") };
  const figure = (/** @type {Best | undefined} */ best) => {
    if (!best) return "–";
    return best.measure === "time" ? preciseTime(best.value) : t("{0}", best.value);
  };
  const row = (/** @type {Best} */ best) => {
    const unaided = bests.find(
      (other) => other.unaided && other.category === best.category && other.measure === best.measure,
    );
    const name = `${categoryName(best.category)} · ${measureNames[best.measure]}`;
    return el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, figure(unaided)), el("td", {}, figure(best)));
  };
  const overall = bests
    .filter((best) => !best.unaided)
    .sort((a, b) => a.category.localeCompare(b.category, "en", { numeric: true }));
  const heading = el(
    "tr",
    {},
    ...[t("Records"), t("Unaided"), t("All games")].map((text) => el("th", { scope: "col" }, text)),
  );
  return el("table", { className: "facts" }, heading, ...overall.map(row));
}

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details @param {() => void} back
 */
export function showStatistics(page, details, back) {
  const { charted, categoryName } = details;
  const ids = newestFirst(page);
  const recent = ids
    .slice(0, RECENT_GAMES)
    .flatMap((id) => peek(page, id) ?? [])
    .filter((view) => view.length);
  const ended = recent.filter((view) => view.won || view.over);
  const results = recent.reverse().flatMap((view) => {
    const value = view.category === page.view.category ? charted.value(view) : undefined;
    return value === undefined ? [] : [{ value, pale: view.marks.length > 0 }];
  });
  const top = Math.max(1, ...results.map(({ value }) => value));
  const title = `${charted.label()} · ${categoryName(page.view.category)}`;
  const label = `${title}: ${results.map(({ value }) => charted.format(value)).join("; ")}`;
  const bars = results.map(({ value, pale }) => ({ height: value / top, pale }));
  const chart = barChart(bars, { label, top: charted.format(top), bottom: "0", left: t("Older"), right: t("Newer") });
  const bests = page.game.records();
  const content = [
    figureRow([
      [t("Games"), t("{0}", ids.length)],
      [t("Recent wins"), `${ended.filter((view) => view.won).length}/${ended.length}`],
      [t("Daily streak"), t("{0}", page.view.streak)],
    ]),
    el("h3", {}, title),
    ...(bars.length ? [chart] : [note(t("Your games will be charted here."))]),
    ...(bests.length ? [recordTable(bests, categoryName)] : []),
    note(t("Unaided means no undo, no coach and no entered position. Other games have pale bars.")),
  ];
  showDialog(t("Statistics"), content, back);
}
