// The Minesweeper page: forwards clicks, touches and keys to `MinesGame` and paints what it returns.

import init, { MinesGame } from "../pkg/mines/mines.js";
import { find } from "../shared/dom.js";
import { onShortcuts } from "../shared/keys.js";
import { lazily } from "../shared/lazy.js";
import { notify } from "../shared/messages.js";
import { startPage } from "../shared/page.js";
import { changeSettings, settings } from "../shared/settings.js";
import { t } from "../shared/strings.js";
import { keepTimerPainted, paintTimer, preciseTime } from "../shared/timer.js";
import { createBoard, look, QUESTION } from "./board.js";
import { cursorCell, moveCursor, onKeyboard, rowOf } from "./keyboard.js";
import { onPointer } from "./pointer.js";

/** @import { View } from "../pkg/mines/mines.js" */
/** @import { Action, Page, Result } from "../shared/types.js" */
/** @import { Gesture } from "./pointer.js" */

const table = /** @type {HTMLTableElement} */ (find("#table"));
const paintBoard = createBoard(find(".board"));
const coach = () => import("./coach.js");

/** @param {HTMLTableCellElement} cell @param {View} view */
const indexOf = (cell, view) => rowOf(cell) * view.columns + cell.cellIndex;

/** @param {View} view */
function paint(view) {
  const hadFocus = table.contains(document.activeElement);
  paintBoard(view);
  paintTimer(view.elapsed);
  find("#mines-left").textContent = `${view.minesLeft}`;
  const cursor = cursorCell(table);
  if (hadFocus) cursor.focus({ preventScroll: true });
}

/** @param {View} view */
function describe(view) {
  const { name } = look(view.cells[indexOf(cursorCell(table), view)]);
  return `${view.moves ? `${name}. ` : ""}${t("Safe cells to open: {0}. Mines to flag: {1}.", view.safeLeft, view.minesLeft)}`;
}

/** @param {View} view @param {Page<View>} page @returns {Result | undefined} */
function result({ over, threeBv, elapsed, clicks }, page) {
  if (!over) return undefined;
  /** @type {Action[]} */
  const actions = [[t("New game"), () => page.newGame()]];
  if (threeBv === undefined) {
    lazily(coach(), ({ explainLoss }) => explainLoss(page));
    return { title: t("You hit a mine"), text: "", actions };
  }
  const pace = elapsed ? (threeBv / (elapsed / 1000)).toFixed(2) : "–";
  const efficiency = Math.round((100 * threeBv) / Math.max(1, clicks));
  return {
    title: t("Cleared in {0}!", preciseTime(elapsed)),
    text: t("3BV {0} · {1} 3BV/s · efficiency {2}%", threeBv, pace, efficiency),
    actions,
  };
}

/** @param {Page<View>} page */
function wire(page) {
  const game = /** @type {MinesGame} */ (page.game);
  const flagMode = find("#flag-mode");
  let offeredFlagsOnly = false;

  /** The way out when no board without a guess can be found. @param {number} index @returns {Action} */
  function ordinaryBoard(index) {
    const { rows, columns, mines } = page.view;
    const start = () => {
      page.newGame({ rows: `${rows}`, columns: `${columns}`, mines: `${mines}`, noguess: "0" });
      page.act(() => game.reveal(index));
    };
    return [t("Play an ordinary board"), start];
  }

  /** @param {Gesture} gesture @param {HTMLTableCellElement} cell */
  function act(gesture, cell) {
    const index = indexOf(cell, page.view);
    const isOpen = cell.dataset.state === "open";
    moveCursor(table, cell);
    cell.focus({ preventScroll: true });
    if (gesture === "chord") page.act(() => game.chord(index));
    else if (gesture === "primary" && (isOpen || flagMode.ariaPressed === "false")) {
      page.act(() => game.reveal(index), page.view.undealt ? [ordinaryBoard(index)] : []);
    } else page.act(() => game.mark(index, gesture === "mark" && settings.questionMarks));

    if (page.view.cells[index] === QUESTION && !offeredFlagsOnly) {
      offeredFlagsOnly = true;
      notify(t("Once more makes it a flag."), [
        [t("Skip question marks"), () => changeSettings({ questionMarks: false })],
      ]);
    }
  }

  const toggleOdds = () => lazily(coach(), ({ toggleOdds }) => toggleOdds(page));
  onPointer(table, act);
  onKeyboard(table, act);
  onShortcuts({ o: toggleOdds });
  find("#odds").onclick = toggleOdds;
  find("#level").onclick = () => lazily(import("./levels.js"), ({ showLevels }) => showLevels(page));
  flagMode.onclick = () => flagMode.setAttribute("aria-pressed", `${flagMode.ariaPressed === "false"}`);
  keepTimerPainted(game);
}

startPage(
  {
    name: "mines",
    firstWords: import.meta.glob("../shared/languages/*.json", { query: "?for=mines", import: "default" }),
    init,
    resume: MinesGame.resume,
    paint,
    describe,
    tip: () => t("Open a cell. A number counts the mines round it. Right-click or hold to mark a mine."),
    result,
    hint: (page) => lazily(coach(), ({ showHint }) => showHint(page)),
    details: async () => (await import("./details.js")).details,
  },
  wire,
);
