// A late position that is played out, with new luck on each try.

import { placeName } from "../../shared/board/words.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/strings.js";
import { reasonInWords } from "../reasons.js";
import { gameFrom, pause, setTable, tutor } from "./table.js";

/** @import { Endgame } from "../../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { Quiz, Try } from "../../shared/practice/types.js" */

const COACH_MOVE_MS = 350;

/** @param {HTMLElement} element @param {Endgame} question @param {Quiz} quiz @returns {Try} */
export function poseEndgame(element, { cells, goal }, quiz) {
  const game = gameFrom(cells);
  let view = game.view();
  const isOver = () => view.over || view.topTile >= goal;
  const { board, ...controls } = setTable(element, cells, quiz, (direction) => {
    if (isOver()) return true;
    view = game.move(direction);
    if (view.step) report(view.step.appeared);
    return !!view.step;
  });

  /** @param {number} appeared */
  function report(appeared) {
    board.set(view);
    const dealt = t("New {0} at {1}.", `${view.cells[appeared]}`, placeName(appeared, view.size));
    if (view.topTile >= goal) quiz.right(t("You made {0} in {1|move|moves}.", `${goal}`, view.moves));
    else if (view.over) blame();
    else quiz.say(t("Move {0}", view.moves + 1), el("span", { className: "unseen" }, ` ${dealt}`));
  }

  /** Goes back to the move that cost most. */
  async function blame() {
    const stuck = t("No move is left.");
    quiz.say(`${stuck} ${t("Thinking…")}`);
    const { faults = [], decisive } = (await tutor.ask("review", [view.cells, game.save()])) ?? {};
    const fault = faults.find(({ index }) => index === decisive) ?? faults.toSorted((a, b) => b.cost - a.cost)[0];
    if (!quiz.isOpen()) return;
    if (!fault) return quiz.wrong(`${stuck} ${t("No move stands out as a mistake.")}`);
    const { index, played, better, reason } = fault;
    board.set({ cells: game.seek(index).cells });
    board.setShapes([
      { kind: "edge", direction: played, tone: "bad" },
      { kind: "edge", direction: better, tone: "good" },
    ]);
    quiz.wrong(
      t("You ran out of moves. The board is back at move {0}, which hurt most.", index + 1),
      reasonInWords(reason, played, better),
    );
  }

  /** @param {HTMLElement} caption */
  async function demonstrate(caption) {
    while (!isOver() && (await pause(COACH_MOVE_MS, quiz.signal))) {
      const direction = await tutor.ask("move", [view.cells, false, "strong"]);
      if (!direction || quiz.signal.aborted) return;
      view = game.move(direction);
      board.set(view);
    }
    caption.textContent =
      view.topTile >= goal
        ? t("The coach made {0} in {1|move|moves}.", `${goal}`, view.moves)
        : t("This time the coach ran out of moves too.");
  }

  return {
    ...controls,
    board,
    prompt: t("Play on until you make {0}.", `${goal}`),
    reveal() {
      const caption = el("p", {}, t("Watch the coach play it. The new tiles differ each time."));
      demonstrate(caption);
      return [caption];
    },
  };
}
