// The review of a 2048 game: its health, an accuracy figure and the moves that mattered.

import { percent } from "../shared/advice.js";
import { lineChart } from "../shared/dialogs/chart.js";
import { figureRow, note } from "../shared/dialogs/fields.js";
import { momentCard, runReview } from "../shared/dialogs/review.js";
import { el } from "../shared/dom.js";
import { directionName, t } from "../shared/strings.js";
import { mount } from "./board.js";
import { coach } from "./coach.js";

/** @import { View } from "../pkg/twenty48_page/twenty48_page.js" */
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

/** @param {Page<View>} page @param {string} save @param {SharedGame<View>} copy @param {Moment} moment */
function card(page, save, copy, moment) {
  const grade = { inaccuracy: t("Inaccuracy"), mistake: t("Mistake"), blunder: t("Blunder") }[moment.grade];
  const [board, view] = [mount(el("div")), copy.seek(moment.index)];
  board.set({ cells: view.cells });
  board.setShapes([{ kind: "edge", direction: moment.better }]);
  return momentCard(page, save, board.element, view, [
    el("h3", {}, t("Move {0}: {1}", moment.index + 1, grade)),
    el("p", {}, t("Played: {0}. Better: {1}.", directionName(moment.played), directionName(moment.better))),
    el("p", {}, reasonFor(moment)),
    note(t("Health {0} instead of {1}", percent(moment.playedHealth), percent(moment.betterHealth))),
  ]);
}

/** @param {Page<View>} page @param {string} save @param {Report} report @param {SharedGame<View>} copy */
function present(page, save, { accuracy, health, stride, moves, moments, blunders, mistakes }, copy) {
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
      ? el("ul", { className: "cards moments" }, ...moments.map((moment) => card(page, save, copy, moment)))
      : el("p", {}, t("No move stands out as a mistake.")),
  ];
}

/** @param {Page<View>} page @param {string} save */
export const showReview = (page, save) =>
  runReview(page, save, {
    ask: (onProgress) => coach.ask("review", [save], onProgress),
    cancel: () => coach.cancel("review"),
    present: (/** @type {Report} */ report, copy) => present(page, save, report, copy),
  });
