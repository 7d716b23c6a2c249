// Why a tap answers a question, or does not.

import { advise, exampleWith, odds, prove } from "../../pkg/mines/mines.js";
import { percent } from "../../shared/advice.js";
import { t } from "../../shared/strings.js";
import { CLOSED, FLAG } from "../board.js";
import { lettered, proved, slide } from "../coach/explanations.js";
import { circle, lettersOf, mark } from "../coach/marks.js";
import { round } from "../coach/places.js";

/** @import { Slide } from "../coach/slides.js" */
/** @typedef {import("../../pkg/mines/mines.js").Puzzle & { theme?: string, near?: number[] }} Asked */

/** @param {Asked} asked */
const wantedByChord = (asked) => round(asked, asked.answers[0], CLOSED).length;

/** @param {Asked} asked */
const isChord = ({ cells, answers }) => cells[answers[0]] < CLOSED;

/** @param {Asked} asked */
export function promptOf(asked) {
  if (isChord(asked)) return t("Find the number whose chord opens {0|cell|cells}.", wantedByChord(asked));
  const left = asked.mines - asked.cells.filter((code) => code === FLAG).length;
  return odds(asked).risks[asked.answers[0]]
    ? t("No cell is certainly safe. Open the safest. Unflagged mines: {0}.", left)
    : t("Open a cell that is certainly safe. Unflagged mines: {0}.", left);
}

/** @param {Asked} asked @param {number} cell @param {boolean} isRight */
function chordSlide(asked, cell, isRight) {
  const shown = asked.cells[cell];
  if (shown >= CLOSED) return slide(t("That opens one cell. A chord is a tap on a number."), mark("played", [cell]));
  const [flags, opened, [a]] = [round(asked, cell, FLAG).length, round(asked, cell, CLOSED), lettersOf([cell])];
  if (!opened.length) return lettered(t("{0} has no cell left to open.", a), [cell], asked);
  const isReady = flags === shown;
  const text = isRight
    ? t("{0} has all its flags, so one tap opens the {1} ticked cells.", a, opened.length)
    : isReady
      ? t("A chord on {0} opens only {1|cell|cells}.", a, opened.length)
      : t("{0} needs {1|flag|flags} and has {2}, so a chord on it does nothing.", a, shown, flags);
  return lettered(text, [cell], asked, mark("safe", isReady ? opened : []));
}

/** @param {Asked} asked @param {number} cell @returns {Slide[]} */
function whyNot(asked, cell) {
  const { risks } = odds(asked);
  const [risk, played] = [percent(risks[cell]), mark("played", [cell])];
  if (risks[cell] === 1) {
    // What the last step also shows to be safe would give the answer away.
    const steps = prove(asked, cell).map((step, index, all) => (all[index + 1] ? step : { ...step, safe: [] }));
    return proved(slide(t("The cell ringed in red has to be a mine."), played), steps, asked);
  }
  if (risks[asked.answers[0]])
    return [slide(t("That cell has a risk of {0}, and another is safer.", risk), mark("played", [cell], risk))];
  const others = exampleWith(asked, cell)?.filter((mine) => mine !== cell && asked.cells[mine] !== FLAG) ?? [];
  const text = t("That was a guess, with a risk of {0}. The mines could lie as shown.", risk);
  return [slide(text, [...played, ...mark("mine", [cell]), ...mark("knownMine", others)])];
}

/** @param {Asked} asked @param {number} cell @param {boolean} isRight @returns {Slide[]} */
export function slidesFor(asked, cell, isRight) {
  if (isChord(asked)) return [chordSlide(asked, cell, isRight)];
  if (!isRight) return whyNot(asked, cell);
  const [risk, better] = [odds(asked).risks[cell], mark("better", [cell])];
  const text = t("Its risk is {0}. Each figure is that cell's chance of being a mine, in percent.", percent(risk));
  return risk ? [slide(text, better)] : proved(slide("", better), prove(asked, cell), asked);
}

/** Circles round the numbers that a lesson's idea applies to. @param {Asked} asked */
export function pointers(asked) {
  const steps = isChord(asked) ? [] : (advise(asked)?.steps ?? []);
  const key = steps.find(({ pattern }) => pattern !== "full" && pattern !== "satisfied") ?? steps.at(-1);
  return circle(key?.clues ?? []).map((shape) => ({ ...shape, label: undefined }));
}
