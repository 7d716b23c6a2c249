// The review of a 2048 game: its health, an accuracy figure and the moves that mattered.

import { percent } from "../shared/advice.js";
import { lineChart } from "../shared/dialogs/chart.js";
import { note } from "../shared/dialogs/dialog.js";
import { momentCard, runReview } from "../shared/dialogs/review.js";
import { figureRow } from "../shared/dialogs/statistics.js";
import { el } from "../shared/dom.js";
import { directionName, t } from "../shared/strings.js";
import { coach, pointer } from "./coach.js";
import { createPreview } from "./preview.js";

/** @import { Game, View } from "../pkg/twenty48/twenty48.js" */
/** @import { Moment, Report } from "../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { Page, SharedGame } from "../shared/types.js" */

/** @param {Moment} moment */
function reasonFor({ reason }) {
  switch (reason.kind) {
    case "risk":
      return t(
        "It ran a {0} chance of losing at once; the better move's was {1}.",
        percent(reason.played),
        percent(reason.better),
      );
    case "corner":
      return t("It pulled {0} out of the corner.", `${reason.tile}`);
    case "edge":
      return t("It pulled {0} away from the edge.", `${reason.tile}`);
    case "merge":
      return t("It passed up merging two {0} tiles.", `${reason.tile}`);
    case "room":
      return t("It left {0|empty cell|empty cells}; the better move leaves {1}.", reason.played, reason.better);
    case "order":
      return t("It left the large tiles less in order than the better move does.");
    default:
      return t("In trial games from here, it led to an earlier end.");
  }
}

/** @param {Page<View>} page @param {number} id @param {SharedGame<View>} copy @param {Moment} moment */
function card(page, id, copy, moment) {
  const grade = { inaccuracy: t("Inaccuracy"), mistake: t("Mistake"), blunder: t("Blunder") }[moment.grade];
  const preview = createPreview();
  preview.element.append(pointer(moment.better));
  return momentCard(page, id, preview, /** @type {View} */ ({ ...copy.seek(moment.index), step: undefined }), [
    el("h3", {}, t("Move {0}: {1}", moment.index + 1, grade)),
    el("p", {}, t("Played: {0}. Better: {1}.", directionName(moment.played), directionName(moment.better))),
    el("p", {}, reasonFor(moment)),
    note(t("Health {0} instead of {1}", percent(moment.playedHealth), percent(moment.betterHealth))),
  ]);
}

/** @param {Page<View>} page @param {number} id @param {Report} report @param {SharedGame<View>} copy */
function present(page, id, { accuracy, health, stride, moves, moments, blunders, mistakes }, copy) {
  const marked = moments.map(({ index }) => Math.min(health.length - 1, Math.ceil(index / stride)));
  const label = t("Health from move 1 to move {0}, ending at {1}", moves, percent(health[health.length - 1]));
  return [
    figureRow([
      [t("Accuracy"), percent(accuracy)],
      [t("Blunders"), `${blunders}`],
      [t("Mistakes"), `${mistakes}`],
    ]),
    lineChart(health, marked, {
      label,
      top: "100%",
      bottom: "0%",
      left: t("Move {0}", 1),
      right: t("Move {0}", moves),
    }),
    note(t("Health is how much of the next 250 moves a decent but fallible player survives from each position.")),
    moments.length
      ? el("ul", { className: "cards moments" }, ...moments.map((moment) => card(page, id, copy, moment)))
      : el("p", {}, t("No move stands out as a mistake.")),
  ];
}

/** @param {Page<View>} page @param {number} id @param {() => void} [back] */
export function showReview(page, id, back) {
  return runReview(page, id, back, {
    ask: (copy, onProgress) =>
      coach.ask("review", [/** @type {Game} */ (copy).transcript(), copy.view().twosOnly], onProgress),
    cancel: () => coach.cancel("review"),
    present: (/** @type {Report} */ report, copy) => present(page, id, report, copy),
  });
}
