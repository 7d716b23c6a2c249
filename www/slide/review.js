// The review of a sliding puzzle: the distance to the goal, and where it grew.

import { lineChart } from "../shared/dialogs/chart.js";
import { figureRow, note } from "../shared/dialogs/fields.js";
import { momentCard, runReview } from "../shared/dialogs/review.js";
import { el } from "../shared/dom.js";
import { directionName, t } from "../shared/strings.js";
import { mount } from "./board.js";
import { coach } from "./coach.js";

/** @import { Detour, Report, View } from "../pkg/slide/slide.js" */
/** @import { Page, SharedGame } from "../shared/types.js" */

/** @param {Page<View>} page @param {string} save @param {SharedGame<View>} copy @param {Detour} detour */
function card(page, save, copy, { index, before, after, played, better }) {
  const view = { ...copy.seek(index), glides: [] };
  const board = mount(el("div"));
  board.set(view);
  const moves = better
    ? t("Played: {0}. Better: {1}.", directionName(played), directionName(better))
    : t("Played: {0}.", directionName(played));
  return momentCard(page, save, board.element, /** @type {View} */ (view), [
    el("h3", {}, t("Move {0}", view.moves + 1)),
    el("p", {}, moves),
    el("p", {}, t("From here the distance grew from {0} to {1}.", before, after)),
  ]);
}

/** @param {Page<View>} page @param {string} save @param {Report} report @param {SharedGame<View>} copy */
function present(page, save, { exact, distances, away, detours }, copy) {
  const { moves } = copy.view();
  const top = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const labels = {
    label: t("Distance to the goal after each move"),
    top: `${top}`,
    bottom: "0",
    left: t("Start"),
    right: t("Move {0}", moves),
  };
  return [
    figureRow([
      [t("Moves"), t("{0}", moves)],
      [t("Fewest"), exact ? `${distances[0]}` : "–"],
      [t("Moves away"), t("{0}", away)],
    ]),
    lineChart(
      distances.map((distance) => distance / top),
      detours.map(({ index }) => index),
      labels,
    ),
    note(
      exact
        ? t("The distance is the fewest moves that would solve the puzzle.")
        : t("This board is too large to solve exactly, so the distance adds up each tile's steps from home."),
    ),
    detours.length
      ? el("ul", { className: "cards moments" }, ...detours.map((detour) => card(page, save, copy, detour)))
      : el("p", {}, t("No move led away from the goal.")),
  ];
}

/** @param {Page<View>} page @param {string} save */
export const showReview = (page, save) =>
  runReview(page, save, {
    ask: (onProgress) => coach.ask("review", [save], onProgress),
    cancel: () => coach.cancel("review"),
    present: (/** @type {Report} */ report, copy) => present(page, save, report, copy),
  });
