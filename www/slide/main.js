// The sliding puzzle's page: forwards keys, swipes and taps to `SlideGame` and paints what it returns.

import init, { SlideGame } from "../pkg/slide/slide.js";
import { find } from "../shared/dom.js";
import { onMoveKeys, onShortcuts } from "../shared/keys.js";
import { lazily } from "../shared/lazy.js";
import { announce } from "../shared/messages.js";
import { startPage } from "../shared/page.js";
import { t } from "../shared/strings.js";
import { onSwipes } from "../shared/swipe.js";
import { placeName, readAloud } from "../shared/table.js";
import { keepTimerPainted, paintTimer, preciseTime } from "../shared/timer.js";
import { createBoard } from "./board.js";

/** @import { Direction, View } from "../pkg/slide/slide.js" */
/** @import { Action, Page, Result } from "../shared/types.js" */

const paintBoard = createBoard(find(".board"));
const sizeButtons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-side]")]);
const coach = () => import("./coach.js");

/** @param {View} view */
function paint(view) {
  paintBoard(view);
  paintTimer(view.elapsed);
  find("#moves").textContent = `${view.moves}`;
  for (const button of sizeButtons) {
    button.ariaPressed = `${view.rows === view.columns && `${view.rows}` === button.dataset.side}`;
  }
}

/** @param {View} view */
function describe({ glides, cells, columns, moves }) {
  const count = t("{0|move|moves}.", moves);
  if (!glides.length) return `${count} ${readAloud(cells, columns)}`;
  const tiles = glides.map(({ to }) => cells[to]).join(", ");
  return `${t("Slid {0}. The blank is at {1}.", tiles, placeName(cells.indexOf(0), columns))} ${count}`;
}

/** @param {View} view @param {Page<View>} page @returns {Result | undefined} */
function result(view, page) {
  if (!view.over) return undefined;
  lazily(coach(), ({ addFewestMoves }) => addFewestMoves(page));
  /** @type {Action[]} */
  const actions = [[t("New game"), () => page.newGame()]];
  if (view.moves)
    actions.push([t("Review"), () => lazily(import("./review.js"), ({ showReview }) => showReview(page, view.id))]);
  return { title: t("Solved!"), text: t("{0|move|moves} in {1}.", view.moves, preciseTime(view.elapsed)), actions };
}

/**
 * The cell clicked, or -1. It goes by the slots, since a gliding tile is not in its cell yet; only a
 * screen reader's click, which has no count and no place, goes by its target.
 * @param {MouseEvent} event
 */
function clickedCell({ detail, target, clientX, clientY }) {
  if (detail === 0) return [...document.querySelectorAll("#table td")].indexOf(/** @type {Element} */ (target));
  const under = document.elementsFromPoint(clientX, clientY);
  return [...find(".stage .slots").children].findIndex((slot) => under.includes(slot));
}

/** @param {Page<View>} page */
function wire(page) {
  const game = /** @type {SlideGame} */ (page.game);
  const move = (/** @type {Direction} */ direction) => {
    if (!page.act(() => game.move(direction)) && !page.view.over) announce(t("Nothing moves that way."));
  };
  onMoveKeys(move);
  onSwipes(move);
  find(".board").onclick = (event) => {
    const cell = clickedCell(event);
    if (cell >= 0) page.act(() => game.push(cell));
  };
  onShortcuts({
    b: () => announce(readAloud(page.view.cells, page.view.columns)),
    p: () => lazily(coach(), ({ startSolving }) => startSolving(page)),
  });
  for (const button of sizeButtons) {
    button.onclick = () => page.newGame({ rows: `${button.dataset.side}`, columns: `${button.dataset.side}` });
  }
  keepTimerPainted(game);
}

find("#table").tabIndex = 0;
startPage(
  {
    name: "slide",
    firstWords: import.meta.glob("../shared/languages/*.json", { query: "?for=slide", import: "default" }),
    init,
    resume: SlideGame.resume,
    paint,
    describe,
    tip: () => t("Tap, swipe or use the arrow keys to put the tiles in order."),
    result,
    hint: (page) => lazily(coach(), ({ showHint }) => showHint(page)),
    details: async () => (await import("./details.js")).details,
  },
  wire,
);
