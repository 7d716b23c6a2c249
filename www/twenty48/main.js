// The 2048 page: forwards keys and swipes to `Game` and paints what it returns.

import init, { Game } from "../pkg/twenty48/twenty48.js";
import { find, setText } from "../shared/dom.js";
import { onMoveKeys, onShortcuts } from "../shared/keys.js";
import { lazily } from "../shared/lazy.js";
import { announce, hideResult } from "../shared/messages.js";
import { startPage } from "../shared/page.js";
import { directionName, t } from "../shared/strings.js";
import { onSwipes } from "../shared/swipe.js";
import { createAnimator, placeName, readAloud } from "../shared/table.js";
import { createBoard } from "./board.js";

/** @import { Direction, View } from "../pkg/twenty48/twenty48.js" */
/** @import { Action, Page, Result } from "../shared/types.js" */

const paintBoard = createBoard(find(".board"));
const animateGain = createAnimator();
const coach = () => import("./coach.js");

/** @param {View} view */
function paint(view) {
  paintBoard(view);
  setText(find("#score"), `${view.score}`);
  setText(find("#best"), `${Math.max(view.best ?? 0, view.score)}`);
  const { step } = view;
  if (!step?.gained || step.undone) return;
  const gain = find("#gain");
  setText(gain, `+${step.gained}`);
  animateGain(() => [gain.animate({ opacity: [1, 1, 0], translate: ["0 0", "0 -1.4em"] }, 750)]);
}

/** @param {View} view */
function describe({ step, cells, size, score }) {
  const total = t("Score {0}.", score);
  if (!step) return `${total} ${readAloud(cells, size)}`;
  if (step.undone) return `${t("Move taken back.")} ${total}`;
  const merges = step.merged.length
    ? `${t("Merged into {0}.", step.merged.map((cell) => cells[cell]).join(", "))} `
    : "";
  const dealt = t("New {0} at {1}.", `${cells[step.appeared]}`, placeName(step.appeared, size));
  return `${directionName(step.direction)}. ${merges}${dealt} ${total}`;
}

/** @param {View} view @param {Page<View>} page @returns {Result | undefined} */
function result(view, page) {
  if (!view.over && !view.justWon) return undefined;
  const text = t("{0|point|points} in {1|move|moves}.", view.score, view.moves);
  /** @type {Action} */
  const newGame = [t("New game"), () => page.newGame()];
  if (!view.over) return { title: t("You win!"), text, actions: [[t("Keep going"), hideResult], newGame] };
  /** @type {Action} */
  const review = [t("Review"), () => lazily(import("./review.js"), ({ showReview }) => showReview(page, view.id))];
  const title = view.won ? t("You won! Game over") : t("Game over");
  return { title, text, actions: view.size === 4 && view.moves ? [newGame, review] : [newGame] };
}

find("#table").tabIndex = 0;
startPage(
  {
    name: "2048",
    firstWords: import.meta.glob("../shared/languages/*.json", { query: "?for=twenty48", import: "default" }),
    init,
    resume: Game.resume,
    paint,
    describe,
    tip: () => t("Swipe or use the arrow keys. Equal tiles merge: reach 2048!"),
    result,
    hint: (page) => lazily(coach(), ({ showHint }) => showHint(page)),
    details: async () => (await import("./details.js")).details,
  },
  (page) => {
    const game = /** @type {Game} */ (page.game);
    const move = (/** @type {Direction} */ direction) => {
      if (!page.act(() => game.move(direction)) && !page.view.over) announce(t("Nothing moves that way."));
    };
    onMoveKeys(move);
    onSwipes(move);
    onShortcuts({
      b: () => announce(readAloud(page.view.cells, page.view.size)),
      p: () => lazily(coach(), ({ startAutoplay }) => startAutoplay(page)),
    });
  },
);
