// A speed solver's figures: the solves of this sitting, their averages and their splits.

import { summarize } from "../pkg/archive/archive.js";
import { averageOf, splits } from "../pkg/slide/slide.js";
import { figureRow, heading, note } from "../shared/dialogs/fields.js";
import { openScreen, whileWanted } from "../shared/dialogs/screens.js";
import { archiveOf, isInPlay } from "../shared/keeping/page-archive.js";
import { t } from "../shared/strings.js";
import { preciseTime } from "../shared/timer.js";
import { figureTable } from "./table.js";
import { partName, tilesPerSecond } from "./words.js";

/** @import { Stage, View } from "../pkg/slide/slide.js" */
/** @import { Listed } from "../shared/keeping/summaries.js" */
/** @import { Page } from "../shared/types.js" */

/** A longer break begins a new session. */
const BREAK_MS = 3_600_000;
const COUNTS = [5, 12];
const MOST_LISTED = 100;

/** @param {number | undefined} time */
const exactly = (time) => (time ? preciseTime(time, 3) : "–");

/** 0 for a solve that was given up or had help, as `averageOf` takes it. @param {Listed} solve */
const timeOf = ({ won, unaided, elapsed }) => (won && unaided ? Math.max(1, elapsed) : 0);

/** The latest session's solves at the size in play, oldest first. @param {Page<View>} page */
async function latestSession(page) {
  const games = await (await archiveOf(page)).list();
  const isPlaying = isInPlay(page);
  const solves = games
    .filter(({ counts, deletedAt, category }) => counts && !deletedAt && category === page.view.category)
    .filter((game) => game.won || !isPlaying(game))
    .sort((a, b) => a.playedAt - b.playedAt);
  const first = solves.findLastIndex(
    ({ playedAt }, index) => !index || playedAt - solves[index - 1].playedAt > BREAK_MS,
  );
  return solves.slice(first);
}

/** The average of the `count` solves before `end`. @param {Listed[]} solves @param {number} count */
const averageAt = (solves, count, end = solves.length) =>
  averageOf(solves.slice(Math.max(0, end - count), end).map(timeOf), count);

/** @param {(number | undefined)[]} times */
const least = (times) => times.filter(Boolean).sort((a = 0, b = 0) => a - b)[0];

/** The averages that the solve just finished has completed, in words. @param {Page<View>} page */
export async function averagesInWords(page) {
  const solves = await latestSession(page);
  if (solves.at(-1)?.playedAt !== summarize(page.game.save()).playedAt) return [];
  return COUNTS.flatMap((count) => {
    const average = averageAt(solves, count);
    return average ? `${t("Average of {0}", count)}: ${exactly(average)}` : [];
  });
}

/** The last solve's stages, each beside its mean over the solves that had that stage. @param {Stage[][]} solves */
function splitTable(solves) {
  const timed = solves.flat().filter(({ milliseconds }) => milliseconds !== undefined);
  const rows = (solves.at(-1) ?? []).map(({ part, moves, milliseconds }) => {
    const alike = timed.filter((stage) => partName(stage.part) === partName(part));
    const mean = alike.reduce((sum, stage) => sum + (stage.milliseconds ?? 0), 0) / alike.length;
    return [partName(part), t("{0}", moves), exactly(milliseconds), exactly(mean)];
  });
  const headings = [t("Stage"), t("Moves"), t("Time"), t("Mean of {0}", solves.length)];
  return rows.length ? [heading(t("Splits of the last solve")), figureTable(headings, rows)] : [];
}

/** @param {Listed[]} solves */
function solveTable(solves) {
  const rows = solves.map((solve, index) => [
    `${index + 1}`,
    timeOf(solve) ? exactly(timeOf(solve)) : solve.won ? t("With help") : t("Given up"),
    t("{0}", solve.moves),
    solve.won ? tilesPerSecond(solve) : "–",
  ]);
  return figureTable([t("No."), t("Time"), t("Moves"), t("Tiles a second")], rows.slice(-MOST_LISTED).reverse());
}

/** @param {Listed[]} solves */
const averageTable = (solves) =>
  figureTable(
    [t("Time"), t("Latest"), t("Best")],
    [
      [t("One solve"), exactly(solves.map(timeOf).at(-1)), exactly(least(solves.map(timeOf)))],
      ...COUNTS.map((count) => [
        t("Average of {0}", count),
        exactly(averageAt(solves, count)),
        exactly(least(solves.map((_, index) => averageAt(solves, count, index + 1)))),
      ]),
    ],
  );

/** @param {Page<View>} page */
export async function showSession(page) {
  const solves = await whileWanted(latestSession(page));
  const [archive, clean] = [await archiveOf(page), solves.filter(timeOf)];
  const saves = await whileWanted(Promise.all(clean.slice(-Math.max(...COUNTS)).map(({ id }) => archive.read(id))));
  const stages = saves.flatMap((save) => (save ? [splits(save)] : []));
  const total = (/** @type {"moves" | "elapsed"} */ name) => clean.reduce((sum, solve) => sum + solve[name], 0);
  const rule = () =>
    note(
      t(
        "An average leaves out its best and its worst solve. One that was given up, or had an undo or a hint, counts as the worst. An hour's break starts a new session.",
      ),
    );
  const figures = () => [
    figureRow([
      [t("Unaided"), `${clean.length}/${solves.length}`],
      [t("Mean moves"), clean.length ? t("{0}", Math.round(total("moves") / clean.length)) : "–"],
      [t("Tiles a second"), tilesPerSecond({ moves: total("moves"), elapsed: total("elapsed") })],
    ]),
    averageTable(solves),
    rule(),
    ...splitTable(stages),
    heading(t("Solves")),
    solveTable(solves),
  ];
  openScreen({
    id: "session",
    title: () => `${t("Session")} · ${page.view.rows}×${page.view.columns}`,
    draw: () =>
      solves.length ? figures() : [t("Solve a few at this size, and your times and averages appear here."), rule()],
  });
}
