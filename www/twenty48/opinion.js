// The coach's opinion of a board, as Hint and the analysis page both show it.

import { arrow, percent } from "../shared/advice.js";
import { el, setVariables } from "../shared/dom.js";
import { directionName, t } from "../shared/strings.js";
import { excuseInWords, reasonInWords } from "./reasons.js";
import "./opinion.css";

/** @import { Direction, Hint, Opinion } from "../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { Shape } from "../shared/types.js" */

/** @type {Direction[]} */
const DIRECTIONS = ["left", "up", "right", "down"];

/** A second move with this much of the best one's merit is worth a mention. */
const CLOSE = 0.95;

/** One move: its bar, its place or its chance of the next large tile, and its risk. @param {Direction} direction @param {Opinion[]} moves best first */
function column(direction, moves) {
  const place = moves.findIndex((move) => move.direction === direction);
  const { merit = 0, risk = 0, chance = undefined } = moves[place] ?? {};
  const places = [t("best"), t("2nd"), t("3rd"), t("4th")];
  const verdict = chance === undefined ? (places[place] ?? t("no move")) : percent(chance);
  const danger = risk ? t("{0} risk", percent(risk)) : "";
  const title = risk ? t("The next tile has a {0} chance of ending the game.", percent(risk)) : "";
  const bar = el("span", { className: "merit" });
  setVariables(bar, { merit: chance ?? merit });
  const ariaLabel = `${directionName(direction)}: ${verdict}. ${title}`.trim();
  const className = place < 0 ? "impossible" : "";
  return el(
    "div",
    { role: "img", ariaLabel, title, className },
    el("span", {}, arrow(direction), verdict),
    bar,
    el("small", {}, danger),
  );
}

/** @param {Hint} hint for a board with a move left */
export function opinionOf({ moves, against, marked, excuse }) {
  const [{ direction: best, goal, chance }] = moves;
  const verdict =
    moves.length > 1 ? t("Best move: {0}.", directionName(best)) : t("Only move: {0}.", directionName(best));
  const why = against ? reasonInWords(against[1], against[0], best) : "";
  const second = moves[1]?.merit >= CLOSE ? t("{0} is a close second.", directionName(moves[1].direction)) : "";
  const reasons = [why, moves.length > 1 && excuseInWords(excuse, best), second].filter(Boolean).join(" ");
  const legend = chance === undefined ? "" : t("Each move's chance of making {0}:", `${goal}`);
  const columns = DIRECTIONS.map((direction) => column(direction, moves));
  /** @type {Shape[]} */
  const rings = marked.map((cell) => ({ kind: "ring", cell, tone: "good" }));
  return {
    best,
    element: el(
      "div",
      { className: "opinion" },
      el("p", {}, el("b", {}, verdict), ` ${reasons}`),
      legend && el("p", { className: "legend" }, legend),
      el("div", { className: "comparison" }, ...columns),
    ),
    shapes: rings.concat({ kind: "edge", direction: best }),
    spoken: [verdict, reasons, legend, ...columns.map(({ ariaLabel }) => ariaLabel)].join(" "),
  };
}
