// What the coach says of a position, a fault or a loss.

import { percent } from "../../shared/advice.js";
import { placeName } from "../../shared/board/words.js";
import { t } from "../../shared/strings.js";
import { CLOSED } from "../board.js";
import { circle, legend, lettersOf, mark, spoken, withLetters } from "./marks.js";
import { round } from "./places.js";
import { stepSlide } from "./steps.js";

/** @import { Advice, Click, Deduction, Fault, Slip } from "../../pkg/mines/mines.js" */
/** @import { Shape } from "../../shared/types.js" */
/** @import { Sight } from "./client.js" */
/** @import { Slide } from "./slides.js" */

/** @param {string} text @param {Shape[]} [shapes] @returns {Slide} */
export const slide = (text, shapes = []) => ({ words: withLetters(text), shapes });

/** Says, for a screen reader, where a slide's first mark is. @param {Slide} said @param {Sight} sight @returns {Slide} */
function placed({ words, shapes }, { columns }) {
  return { words: [...words, spoken(`(${placeName(shapes[0].cell ?? 0, columns)})`)], shapes };
}

/** A sentence about some numbers, which are circled. @param {string} text @param {number[]} clues @param {Sight} sight @param {Shape[]} [more] @returns {Slide} */
export const lettered = (text, clues, sight, more = []) => ({
  words: [...withLetters(text), spoken(legend(clues, sight))],
  shapes: [...circle(clues), ...more],
});

/** A claim and its proof. The claim's marks stay while the steps go by. @param {Slide} claim @param {Deduction[]} steps @param {Sight} sight @returns {Slide[]} */
export function proved(claim, steps, sight) {
  // The first of several steps is about other cells than the claim.
  const joint = steps.length > 1 && claim.words.some(Boolean) ? ` ${t("First:")} ` : " ";
  const slides = steps
    .map((step) => stepSlide(step, sight))
    .map(({ words, shapes }, index) => ({
      words: index ? words : [...claim.words, joint, ...words],
      shapes: [...shapes, ...claim.shapes],
    }));
  return slides.length ? slides : [claim];
}

/** @param {Advice} advice @param {Sight} sight @returns {Slide[]} */
export function adviceSlides({ cell, risk, exact, flagged, steps }, sight) {
  if (sight.undealt) return [slide(t("Any cell will do: the first click is always safe."), mark("better", [cell]))];
  if (risk) {
    const text = exact
      ? t("No cell is certainly safe. The best guess is marked, with a risk of {0}.", percent(risk))
      : t(
          "This position is too large to work out in full. A good guess is marked, with a risk of about {0}.",
          percent(risk),
        );
    return [placed(slide(text, mark("guess", [cell], percent(risk))), sight)];
  }
  const ring = mark("better", [cell]);
  if (flagged) return proved(placed(slide(t("The flag ringed in green is wrong."), ring), sight), steps, sight);
  // One step is its own claim.
  const claim =
    steps.length === 1 ? slide("", ring) : placed(slide(t("The cell ringed in green is safe."), ring), sight);
  return proved(claim, steps, sight);
}

/** A chord, or a click that ran no risk and why not. Nothing for any other move. @param {Click} click @param {Deduction[]} steps @param {Sight} sight */
export function soundMoveSlides({ kind, cell }, steps, sight) {
  if (kind === "chord")
    return [
      lettered(
        t("You chorded on {0}, which had all its flags, to open the shaded cells.", lettersOf([cell])[0]),
        [cell],
        sight,
        mark("shaded", round(sight, cell, CLOSED)),
      ),
    ];
  const isSafe = steps.at(-1)?.safe.includes(cell);
  if (!steps.length || kind !== (isSafe ? "open" : "flag")) return undefined;
  const text = isSafe
    ? t("You opened the ringed cell, and it was sure to be safe.")
    : t("You flagged the ringed cell, and it had to be a mine.");
  return proved(placed(slide(text, mark("better", [cell])), sight), steps, sight);
}

/** @param {Fault<number, Slip>} fault */
function aboutWrongFlag({ reason: { kind, risk, betterRisk, steps } }) {
  const isChord = kind === "wrongChord";
  return [
    isChord ? t("Your chord trusted a wrong flag, ringed in red.") : t("You flagged a safe cell, ringed in red."),
    steps.length ? "" : t("Nothing proved it a mine: the chance was {0}.", percent(risk)),
    isChord && betterRisk ? t("No cell was safe, so you had to guess somewhere.") : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Why a move was a fault, or why it lost. @param {Fault<number, Slip>} fault @param {Sight} sight before the move @returns {Slide[]} */
export function faultSlides(fault, sight) {
  const { kind, cells, risk, betterRisk, steps } = fault.reason;
  const [played, risked] = [mark("played", cells), mark("played", cells, percent(risk))];
  const about = (/** @type {string} */ text, /** @type {Shape[]} */ shapes) => placed(slide(text, shapes), sight);
  switch (kind) {
    case "mine":
      return proved(about(t("The cell ringed in red had to be a mine."), played), steps, sight);
    case "guess": {
      const better = mark("better", [fault.better]);
      const text = t("You took a risk of {0}. A safe cell was available, ringed in green.", percent(risk));
      const [yours, safe] = [cells[0], fault.better].map((cell) => placeName(cell, sight.columns));
      const words = [text, spoken(`${t("Yours: {0}.", yours)} ${t("Safe: {0}.", safe)}`)];
      return [{ words, shapes: [...risked, ...better] }, ...proved(slide("", better), steps, sight)];
    }
    case "worseGuess": {
      const text = t(
        "No cell was safe, but yours had a risk of {0} and the best guess only {1}.",
        percent(risk),
        percent(betterRisk),
      );
      return [about(text, [...risked, ...mark("guess", [fault.better], percent(betterRisk))])];
    }
    case "luck":
      return [
        about(
          t(
            "Bad luck: no cell was safe, so this was a forced guess. Its risk of {0} was about as low as any.",
            percent(risk),
          ),
          risked,
        ),
      ];
    case "unclear":
      return [about(t("No safe cell was found, but this position is too large to work out in full."), played)];
    case "wrongFlag":
    case "wrongChord":
      return proved(about(aboutWrongFlag(fault), mark("played", cells.slice(0, 1))), steps, sight);
    case "wastedFlag":
      return [about(t("This flag was right, but you took it off again. Those clicks were wasted."), played)];
    case "missedChord": {
      const number = [fault.better];
      const text = t(
        "{0} had all its flags, so one chord on it would have opened the {1} ticked cells. You opened them one by one.",
        lettersOf(number)[0],
        cells.length,
      );
      return [lettered(text, number, sight, mark("safe", cells))];
    }
  }
}
