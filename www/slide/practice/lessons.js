// The sliding puzzle's lessons: the method, one idea at a time.

import { t } from "../../shared/strings.js";

/** @import { Puzzle } from "../../pkg/slide/slide.js" */

/**
 * Boards with one goal. Each allows a few moves more than the method takes.
 * @param {string} theme @param {number} finished how many tiles are, from 1 on @param {number[]} tiles
 * @param {[scramble: string, par: number][]} boards @returns {(Puzzle & { theme: string })[]}
 */
const boardsFor = (theme, finished, tiles, boards) =>
  boards.map(([scramble, par]) => ({
    theme,
    columns: scramble.split("/")[0].split(" ").length,
    cells: scramble.split(/[ /]/).map(Number),
    tiles,
    finished: Array.from({ length: finished }, (_, index) => index + 1),
    par,
  }));

export const lessons = () => [
  {
    theme: "first",
    title: t("Lead the blank round"),
    idea: t(
      "A tile only slides into the blank. So lead the blank round it, to the side that faces its home, and slide it in.",
    ),
    boards: boardsFor(
      "first",
      0,
      [1],
      [
        ["5 4 14 11/0 1 13 8/6 3 7 15/9 12 10 2", 6],
        ["13 1 0 4/5 2 9 15/10 6 7 12/14 8 3 11", 7],
        ["14 11 12 7/9 8 1 10/6 0 4 15/3 13 5 2", 10],
      ],
    ),
  },
  {
    theme: "next",
    title: t("Zigzag home"),
    idea: t(
      "Leave finished tiles alone. Zigzag the next one home: a step round a bend takes 3 moves, one straight on takes 5.",
    ),
    boards: boardsFor(
      "next",
      1,
      [2],
      [
        ["1 12 4 3/15 0 2 5/13 10 7 11/14 6 8 9", 6],
        ["1 5 3 6/4 15 0 9/7 12 2 13/8 11 10 14", 9],
        ["1 11 7 10/14 9 12 15/6 8 0 2/3 13 4 5", 12],
      ],
    ),
  },
  {
    theme: "turn",
    title: t("The last two of a row"),
    idea: t("With 3 home, 4 cannot get in. So park 3 in 4's place, bring 4 below it, then slide 3 left and 4 up."),
    boards: boardsFor(
      "turn",
      2,
      [3, 4],
      [
        ["1 2 8 3/10 15 0 4/11 13 14 5/12 9 6 7", 5],
        ["1 2 6 3/10 7 13 0/14 5 9 4/11 12 15 8", 8],
        ["1 2 6 0/7 4 15 3/10 9 5 14/12 8 11 13", 15],
        ["1 2 13 10/8 7 14 0/15 11 4 3/9 6 12 5", 16],
      ],
    ),
  },
  {
    theme: "stuck",
    title: t("A tile shut in"),
    idea: t(
      "If 4 would be shut in beside 3, first take it to the third row. Then park 3, bring 4 below it, and turn them in.",
    ),
    boards: boardsFor(
      "stuck",
      2,
      [3, 4],
      [
        ["1 2 3 9/5 6 0 4/7 15 12 13/8 11 10 14", 21],
        ["1 2 0 3/5 6 4 9/7 15 12 13/8 11 10 14", 24],
        ["1 2 4 3/5 0 6 9/7 15 12 13/8 11 10 14", 28],
      ],
    ),
  },
  {
    theme: "columns",
    title: t("The last two rows"),
    idea: t("Go by columns here. Park 9 in 13's place, bring 13 to its right, then slide 9 up and 13 left."),
    boards: boardsFor(
      "columns",
      8,
      [9, 13],
      [
        ["1 2 3 4/5 6 7 8/12 0 10 15/9 13 11 14", 5],
        ["1 2 3 4/5 6 7 8/14 0 15 11/9 10 13 12", 9],
        ["1 2 3 4/5 6 7 8/11 9 15 10/12 0 13 14", 14],
      ],
    ),
  },
  {
    theme: "finish",
    title: t("The finish"),
    idea: t(
      "First get 4 and 7 home, if they are not. For the last three, send the blank round the corner, the shorter way.",
    ),
    boards: boardsFor(
      "finish",
      3,
      [4, 5, 6, 7, 8],
      [
        ["1 2 3/4 6 8/7 5 0", 4],
        ["1 2 3/8 0 5/4 7 6", 6],
        ["1 2 3/5 6 8/4 0 7", 9],
      ],
    ),
  },
];
