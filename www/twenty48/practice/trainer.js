// What the practice screens need to know about 2048.

import { Game } from "../../pkg/twenty48_page/twenty48_page.js";
import { t } from "../../shared/strings.js";
import { poseChoice } from "./choice.js";
import { poseEndgame } from "./endgame.js";
import { lessons } from "./lessons.js";
import { tutor } from "./table.js";

/** @import { Endgame, Report } from "../../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { Direction } from "../../shared/types.js" */
/** @import { Choice } from "./choice.js" */

/** @type {Direction[]} */
const CLOCKWISE = ["left", "up", "right", "down"];
/** The seven other ways to hold a board: whether it is mirrored, and then its quarter turns. @type {[boolean, number][]} */
const HOLDS = [
  [true, 0],
  [false, 1],
  [false, 2],
  [true, 1],
  [false, 3],
  [true, 2],
  [true, 3],
];

/** @param {Choice} question @param {[boolean, number]} hold @returns {Choice} */
function held(question, [isMirrored, quarters]) {
  const size = Math.sqrt(question.cells.length);
  const remap = (/** @type {number[]} */ cells, /** @type {(row: number, column: number) => number} */ source) =>
    cells.map((_, cell) => cells[source(Math.floor(cell / size), cell % size)]);
  let cells = isMirrored ? remap(question.cells, (row, column) => row * size + size - 1 - column) : question.cells;
  for (let done = 0; done < quarters; done++) cells = remap(cells, (row, column) => (size - 1 - column) * size + row);
  const way = (/** @type {Direction} */ direction) => {
    const place = CLOCKWISE.indexOf(direction);
    return CLOCKWISE[((isMirrored ? 6 - place : place) + quarters) % 4];
  };
  return { ...question, cells, answers: question.answers.map(way), rival: way(question.rival) };
}

/** @type {import("../../shared/practice/types.js").Trainer<Choice | (Endgame & { theme: string }), Report>} */
export const trainer = {
  lessons,
  extras: () => [
    { theme: "endgame", title: t("Endgames"), about: t("Finish a large tile, with new luck on each try.") },
  ],
  async puzzle(theme, level, seed) {
    if (theme === "endgame") {
      const endgame = await tutor.ask("endgame", [[], level, seed]);
      return endgame && { theme, ...endgame };
    }
    const made = await tutor.ask("puzzle", [[], theme, level, seed]);
    return made && { theme, cells: made.cells, answers: [made.answer], rival: made.rival };
  },
  fromFault({ index, theme, played, better, acceptable }, save) {
    const game = Game.load(save);
    const { cells, twosOnly } = game.seek(index);
    game.free();
    return { theme, cells, twosOnly, answers: [...new Set([better, ...acceptable])], rival: played, wasPlayed: true };
  },
  turned: (question, times) =>
    times && "answers" in question ? held(question, HOLDS[(times - 1) % HOLDS.length]) : question,
  pose: (element, question, quiz) =>
    "goal" in question ? poseEndgame(element, question, quiz) : poseChoice(element, question, quiz),
};
