// The lessons of Minesweeper. Each starts with its idea in its plainest form.

import { t } from "../../shared/strings.js";

/** @import { Lesson } from "../../shared/practice/types.js" */
/** @import { Asked } from "./reasons.js" */

/** In a board, `#` is closed, `F` is flagged, and `*` is a closed cell that answers the question. */
const CODES = "012345678#F";

/** @typedef {[mines: number, rows: string, chord?: number]} Drawn `chord` is the number that answers it. */

/** @param {string} theme @param {Drawn} drawn @returns {Asked} */
function board(theme, [mines, rows, chord]) {
  const signs = [...rows.replaceAll("/", "")];
  return {
    theme,
    columns: rows.indexOf("/"),
    mines,
    cells: signs.map((sign) => CODES.indexOf(sign === "*" ? "#" : sign)),
    answers: chord === undefined ? [...signs.keys()].filter((cell) => signs[cell] === "*") : [chord],
  };
}

/** @type {Record<string, Drawn[]>} */
const BOARDS = {
  count: [
    [6, "001F*#/0012##/0001*#/0011*#/012F*#/01F*##"],
    [6, "######/######/#*F321/121100/000000/000000"],
    [6, "######/##*###/23####/012*##/001###/001###"],
  ],
  chord: [
    [3, "01F#/011#/012#/01F#", 6],
    [6, "001F##/0012##/0001##/0011##/012F##/01F###", 21],
    [6, "F2001#/F2001#/#1001#/#1011#/#112F#/######", 22],
  ],
  oneOne: [
    [3, "11*#/##*#/####/####"],
    [6, "##*###/111###/001###/001###/112###/##*###"],
    [6, "######/######/###*##/###*11/###*10/####10"],
  ],
  oneTwo: [
    [6, "##1000/*#1000/*12221/*#####/######/######"],
    [6, "####10/##*#10/##*121/##*#*#/######/######"],
    [6, "##*100/###100/##3211/###1##/##***#/######"],
  ],
  lines: [
    [4, "00000/00000/11211/*#*#*/#####"],
    [4, "0000/0000/1221/*##*/####"],
    [6, "######/######/##*#*#/#*2121/##1000/##1000"],
  ],
  reduce: [
    [6, "##*###/122###/02F###/03F###/02F###/012###"],
    [6, "000000/001110/122F21/#*#*##/######/######"],
    [6, "002F##/014F##/12FF##/##*###/######/######"],
  ],
  total: [
    [1, "**#1/**##/****"],
    [6, "F10000/221000/1F2211/12F3F2/012###/001#**"],
    [6, "*#2211/*#F3F1/*3F311/#21100/#21000/*F1000"],
  ],
  whatIf: [
    [5, "01###/12###/##*##/#####/#####"],
    [6, "#101##/#213##/#*####/######/######/######"],
    [6, "######/13####/02####/02####/12####/##*###"],
  ],
  guess: [
    [6, "01####/12#*##/##1*##/#***##/######/######"],
    [6, "******/*#####/##2F2#/#22121/##101#/*#101#"],
    [6, "##1000/##1111/#212F2/###*##/######/######"],
  ],
};

/** @param {string} theme @param {string} title @param {string} idea @returns {Lesson<Asked>} */
const lesson = (theme, title, idea) => ({ theme, title, idea, boards: BOARDS[theme].map((it) => board(theme, it)) });

export const lessons = () => [
  lesson(
    "count",
    t("Count round a number"),
    t(
      "If a number has only as many closed cells as it needs, they are all mines. Once it touches all its mines, its other cells are safe.",
    ),
  ),
  lesson(
    "chord",
    t("Chord on your flags"),
    t(
      "Tap a number that has all its flags, and the rest of its cells open at once: a chord. It trusts your flags, so flag only what you have proved.",
    ),
  ),
  lesson(
    "oneOne",
    t("The 1-1 pattern"),
    t(
      "When one 1 touches every closed cell of another 1, they share the same mine. So the rest round the first are safe.",
    ),
  ),
  lesson(
    "oneTwo",
    t("The 1-2 pattern"),
    t(
      "A 2 can share only one mine with a 1. If the 2 has just one cell of its own, that is a mine, and the cells that only the 1 touches are safe.",
    ),
  ),
  lesson(
    "lines",
    t("1-2-1 and 1-2-2-1"),
    t(
      "Along a flat wall, the mines of a 1-2-1 are beside its 1s, and those of a 1-2-2-1 beside its 2s. The other cells that they touch are safe.",
    ),
  ),
  lesson(
    "reduce",
    t("Reduce the numbers"),
    t(
      "Take the mines that you have found off each number. A 2 beside a flag is really a 1, and the patterns appear again.",
    ),
  ),
  lesson(
    "total",
    t("Count the mines left"),
    t(
      "Near the end, add up the mines needed by numbers that share no cell. If that is all that are left, the cells that they do not touch are safe.",
    ),
  ),
  lesson(
    "whatIf",
    t("Ask: what if?"),
    t(
      "When no pattern fits, suppose that a cell is a mine and follow the numbers. If one of them cannot be met, the cell is safe.",
    ),
  ),
  lesson(
    "guess",
    t("Guess well"),
    t(
      "Guess only when nothing is safe. Look for few mines among many cells: round a low number, or far from the numbers if few mines are left.",
    ),
  ),
];
