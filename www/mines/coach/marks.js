// What the coach draws on a minefield, and the letters in its sentences that go with that.

import { placeName } from "../../shared/board/words.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/strings.js";
import "../../shared/advice.js";
import "./coach.css";

/** @import { Shape } from "../../shared/types.js" */
/** @import { Sight } from "./client.js" */

/** Each has its own look on a minefield; see coach.css. @satisfies {Record<string, Shape>} */
const MARKS = {
  safe: { kind: "area", tone: "good" },
  mine: { kind: "target", tone: "bad" },
  knownMine: { kind: "area", tone: "bad" },
  knownSafe: { kind: "area", tone: "fourth" },
  shaded: { kind: "area", tone: "note" },
  better: { kind: "ring", tone: "good" },
  played: { kind: "ring", tone: "bad" },
  clash: { kind: "area", tone: "second" },
  guess: { kind: "target", tone: "third" },
};

/** @param {keyof typeof MARKS} name @param {number[]} cells @param {string} [label] @returns {Shape[]} */
export const mark = (name, cells, label) => cells.map((cell) => ({ ...MARKS[name], cell, label }));

const MOST_SPOKEN = 8;
const LETTERS = [..."ABCDEFGH"];
const TONES = /** @type {const} */ (["second", "fourth", "third", "note"]);

/** Circles round numbers, each with its own letter unless there are too many. @param {number[]} clues @returns {Shape[]} */
export const circle = (clues) =>
  clues.map((cell, index) =>
    clues.length > LETTERS.length
      ? { kind: "ring", cell, tone: TONES[0] }
      : { kind: "ring", cell, tone: TONES[index % TONES.length], label: LETTERS[index] },
  );

/** What stands for each of these numbers in a sentence; none if there are too many. @param {number[]} clues */
export const lettersOf = (clues) =>
  clues.length > LETTERS.length ? [] : clues.map((_, index) => `⟦${LETTERS[index]}⟧`);

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** A sentence with each such letter in the colour of its circle. @param {string} text */
export const withLetters = (text) =>
  text
    .split(/⟦(.)⟧/)
    .map((part, index) =>
      index % 2 ? el("b", { className: `clue ${TONES[LETTERS.indexOf(part) % TONES.length]}-clue` }, part) : part,
    );

/** @param {number} clue @param {Sight} sight */
export const clueName = (clue, { cells, columns }) => t("the {0} at {1}", cells[clue], placeName(clue, columns));

/** Words that only a screen reader needs, since the marks say the same. @param {string} text */
export const spoken = (text) => el("span", { className: "unseen" }, ` ${text}`);

/** Where the lettered numbers are. @param {number[]} clues @param {Sight} sight */
export const legend = (clues, sight) =>
  lettersOf(clues)
    .map((_, index) => `${LETTERS[index]}: ${clueName(clues[index], sight)}.`)
    .join(" ");

/** Where a step's marks are, for a screen reader. @param {Record<"clues" | "shared" | "mines" | "safe", number[]>} step @param {Sight} sight */
export function whereabouts({ clues, shared, mines, safe }, sight) {
  const places = (/** @type {number[]} */ cells) =>
    cells
      .slice(0, MOST_SPOKEN)
      .map((cell) => placeName(cell, sight.columns))
      .join("; ");
  const parts = [
    legend(clues, sight),
    shared.length ? t("Shaded: {0}.", places(shared)) : "",
    mines.length ? t("Mines: {0}.", places(mines)) : "",
    safe.length ? t("Safe: {0}.", places(safe)) : "",
  ];
  return spoken(parts.filter(Boolean).join(" "));
}
