// What Practice needs to know about Minesweeper.

import { odds } from "../../pkg/mines/mines.js";
import { CLOSED, FLAG, mount } from "../board.js";
import { coach } from "../coach/client.js";
import { paintOdds } from "../coach/odds.js";
import { unfold } from "../coach/slides.js";
import { zoomSwitch } from "../coach/switches.js";
import { easiestAnswer, isChord, judge, pointers, promptOf } from "./judge.js";
import { lessons } from "./lessons.js";
import { fromFault, turned } from "./questions.js";

/** @import { MinesReport } from "../../pkg/mines/mines.js" */
/** @import { Quiz, Trainer, Try } from "../../shared/practice/types.js" */
/** @import { Asked } from "./questions.js" */

/** @param {HTMLElement} element @param {Asked} asked @param {Quiz} quiz @returns {Try} */
function pose(element, asked, quiz) {
  const board = mount(element, { onAct, isAside: true });
  /** With the flags that the player plants as notes. They prove nothing. */
  let { cells } = asked;

  /** Shows a tap's outcome on the board. @param {number} cell */
  function rule(cell) {
    const { isRight, slides } = judge(asked, cell);
    const chances = odds(asked);
    board.set(asked);
    if (isRight && chances.risks[cell]) paintOdds(board, asked.cells, chances);
    return { isRight, words: unfold(slides, board.setShapes).element };
  }

  /** @type {import("../input.js").Act} */
  function onAct(gesture, cell) {
    if (!quiz.isOpen() || asked.cells[cell] === FLAG) return;
    const isOpen = asked.cells[cell] < CLOSED;
    if (gesture === "mark" || gesture === "flag") {
      if (isOpen || isChord(asked)) return;
      cells = cells.with(cell, cells[cell] === FLAG ? CLOSED : FLAG);
      return board.set({ ...asked, cells });
    }
    if (isOpen ? !isChord(asked) : gesture === "chord" || cells[cell] === FLAG) return;
    const { isRight, words } = rule(cell);
    quiz[isRight ? "right" : "wrong"](words);
  }

  board.set(asked);
  if (quiz.isLesson && !asked.near) board.setShapes(pointers(asked));
  board.viewport?.follow(asked.near ?? []);
  return {
    prompt: promptOf(asked),
    board,
    keys: board.keys,
    tools: [zoomSwitch(board)],
    reveal: () => [rule(easiestAnswer(asked)).words],
  };
}

/** @type {Trainer<Asked, MinesReport>} */
export const trainer = {
  lessons,
  async puzzle(theme, level, seed) {
    const made = await coach.ask("puzzle", [theme, level, seed]);
    return made && { theme, ...made };
  },
  fromFault,
  turned,
  pose,
};
