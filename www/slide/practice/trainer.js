// What Practice needs to know about the sliding puzzle. Every question is to bring some tiles home
// within so many moves, and a try fails at the very move that makes that impossible.

import { makePuzzle, SlideGame, teach, wayHome } from "../../pkg/slide/slide.js";
import { t } from "../../shared/strings.js";
import { mount } from "../board.js";
import { areHome, goalShapes, playOut, routeShapes, taughtMoves, walk } from "../route.js";
import { stepWords } from "../words.js";
import { lessons } from "./lessons.js";

/** @import { Direction, Puzzle, StageReport, View } from "../../pkg/slide/slide.js" */
/** @import { Quiz, Trainer, Try } from "../../shared/practice/types.js" */
/** @typedef {Puzzle & { theme?: string }} Question */

/** A longer question is a chore. */
const LONGEST_PAR = 26;

/** @param {Omit<Question, "par">} question @param {number[]} [cells] */
const shortestWay = ({ columns, tiles, finished, ...start }, cells = start.cells) =>
  wayHome(cells, columns, tiles, finished);

/** The method's moves, if these tiles are its next goal. @param {Omit<Question, "par">} question */
function taughtWay(question) {
  const { cells, columns, tiles, finished } = question;
  const step = teach(cells, columns);
  const isNext =
    step?.tiles.every((tile) => tiles.includes(tile)) && finished.every((tile) => step.finished.includes(tile));
  return isNext ? taughtMoves(question, tiles) : undefined;
}

/** @param {Question} question */
function promptFor({ tiles, par }) {
  const [first, second] = tiles.map(String);
  if (tiles.length > 2) return t("Finish the puzzle within {0|move|moves}.", par);
  return second
    ? t("Bring {0} and {1} home within {2|move|moves}.", first, second, par)
    : t("Bring {0} home within {1|move|moves}.", first, par);
}

/** What was wrong with a turn, where that can be seen on the board. @param {Question} question @param {View} before @param {View} after @param {View} [earlier] the board before that */
function slipWords({ tiles, columns }, before, after, earlier) {
  if (`${earlier?.cells}` === `${after.cells}`) return t("That took back your last move.");
  if (tiles.length === 2) {
    const [home, astray] = areHome(after.cells, [tiles[0]]) ? tiles : tiles.toReversed();
    const isShutOut = areHome(after.cells, [home]) && !areHome(before.cells, [home]) && after.cells[astray - 1];
    if (isShutOut && home < astray) return t("With {0} home first, {1} cannot get in.", `${home}`, `${astray}`);
  }
  const stepsHome = (/** @type {View} */ { cells }, [cell, home] = [cells.indexOf(tiles[0]), tiles[0] - 1]) =>
    Math.abs((cell % columns) - (home % columns)) + Math.abs(Math.floor(cell / columns) - Math.floor(home / columns));
  if (tiles.length === 1 && stepsHome(after) > stepsHome(before))
    return t("That slid {0} away from its home.", `${tiles[0]}`);
  return t("That is a longer way round.");
}

/** @param {HTMLElement} element @param {Question} question @param {Quiz} quiz @returns {Try} */
function pose(element, question, quiz) {
  const { cells, columns, tiles, finished, par } = question;
  const game = new SlideGame({ cells, columns });
  quiz.signal.addEventListener("abort", () => game.free());
  const views = [game.view()];
  const move = (/** @type {Direction} */ direction) => answer(() => game.move(direction));
  const board = mount(element, { onMove: move, onPush: (cell) => answer(() => game.push(cell)) });

  /** @param {View} view @param {import("../../shared/types.js").Shape[]} [more] */
  function show(view, more = []) {
    board.set(view);
    // Only the tiles that matter are gold: one that is home by chance is free to move.
    for (const [cell, tile] of view.cells.entries())
      if (![...finished, ...tiles].includes(tile)) board.cells[cell].classList.remove("settled");
    board.setShapes([...goalShapes(view.cells, tiles), ...more]);
  }

  /** @param {() => View} play */
  function answer(play) {
    if (!quiz.isOpen()) return;
    const [[before, earlier], view] = [views, play()];
    if (view.moves === before.moves) return;
    views.unshift(view);
    const rest = shortestWay(question, view.cells);
    if (rest && view.moves + rest.length <= par) {
      show(view);
      if (rest.length) return quiz.say(t("Moves left: {0}.", par - view.moves));
      const fewest = shortestWay(question)?.length ?? view.moves;
      return quiz.right(
        view.moves > fewest
          ? t("{0|move|moves}. The fewest is {1}.", view.moves, fewest)
          : t("{0|move|moves}, the fewest possible.", view.moves),
      );
    }
    show(
      view,
      view.glides.map(({ to }) => ({ kind: "area", cell: to, tone: "bad" })),
    );
    if (!rest)
      return quiz.wrong(
        t(
          "That moved {0}, which was finished. Go round it.",
          `${finished.find((tile) => !areHome(view.cells, [tile]))}`,
        ),
      );
    const total = t(
      "It would now take at least {0|move|moves} in all, and you have {1}.",
      view.moves + rest.length,
      par,
    );
    quiz.wrong(`${slipWords(question, before, view, earlier)} ${total}`);
  }

  function reveal() {
    const taught = taughtWay(question);
    const isTaught = taught && taught.length <= par;
    const moves = isTaught ? taught : (shortestWay(question) ?? []);
    const routeFrom = (/** @type {View} */ view) =>
      show(view, routeShapes(view, moves.slice(view.moves), tiles, "good"));
    routeFrom(views[0]);
    playOut(moves, quiz.signal, (direction) => routeFrom(game.move(direction)), 650);
    const step = isTaught && tiles.length === 2 && teach(cells, columns);
    const slid = walk(question, moves).slides.map(({ tile }) => tile);
    const listed = t("It can be done in {0|move|moves}, by sliding {1}.", moves.length, slid.join(", "));
    return [step ? `${stepWords(question, step).join(" ")} ${listed}` : listed];
  }

  show(views[0]);
  return { prompt: promptFor(question), board, keys: { move }, reveal };
}

/** @type {Trainer<Question, StageReport>} */
export const trainer = {
  lessons,
  async puzzle(theme, level, seed) {
    const puzzle = makePuzzle(theme, level, seed);
    return puzzle && { ...puzzle, theme };
  },
  fromFault({ index, reason, theme }, save) {
    const game = SlideGame.load(save);
    const { cells, columns } = game.seek(index);
    game.free();
    // In a stage that was never finished, the goal is the method's.
    const { tiles, finished } = (reason.tiles.length ? undefined : teach(cells, columns)) ?? reason;
    const goal = { theme, cells, columns, tiles: tiles.toSorted((a, b) => a - b), finished };
    const fewest = shortestWay(goal)?.length;
    if (!fewest) return undefined;
    const par = Math.max(fewest, taughtWay(goal)?.length ?? fewest + 2);
    // It is no question if what was played would pass.
    const { cells: played } = walk(goal, reason.played);
    const wouldPass = reason.played.length + (shortestWay(goal, played)?.length ?? par) <= par;
    return par > LONGEST_PAR || wouldPass ? undefined : { ...goal, par };
  },
  /** Only the mirror in the diagonal keeps the goal as it is. Rows become columns, and tiles take the numbers of their new homes. */
  turned(question, times) {
    if (times % 2 === 0) return question;
    const { cells, columns, tiles, finished } = question;
    const rows = cells.length / columns;
    const renumbered = (/** @type {number} */ tile) =>
      tile && ((tile - 1) % columns) * rows + Math.floor((tile - 1) / columns) + 1;
    return {
      ...question,
      columns: rows,
      cells: cells.map((_, cell) => renumbered(cells[(cell % rows) * columns + Math.floor(cell / rows)])),
      tiles: tiles.map(renumbered).sort((a, b) => a - b),
      finished: finished.map(renumbered),
    };
  },
  pose,
};
