// What the shared dialogs need to know about the sliding puzzle.

import { SlideGame } from "../pkg/slide/slide.js";
import { choice, closeDialog, note } from "../shared/dialogs/dialog.js";
import { showPositionEditor } from "../shared/dialogs/position.js";
import { moveOnPressToggle } from "../shared/dialogs/settings.js";
import { notify } from "../shared/messages.js";
import { dealOptions } from "../shared/settings.js";
import { t } from "../shared/strings.js";
import { preciseTime } from "../shared/timer.js";
import { startSolving } from "./coach.js";
import { createPreview } from "./preview.js";
import { showReview } from "./review.js";

/** @import { View } from "../pkg/slide/slide.js" */
/** @import { Editor, GameDetails } from "../shared/types.js" */

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @param {View} view @returns {Editor} */
const editorFor = ({ columns, cells }) => ({
  start: { columns, cells },
  read: SlideGame.readBoard,
  square: false,
  sides: SIDES,
  palette: (count) => Array.from({ length: count }, (_, tile) => tile),
  unique: true,
  decorate: (cell, tile) => Object.assign(cell, { textContent: `${tile || ""}`, className: tile ? "color-2" : "" }),
  parameters: "",
});

/** @type {GameDetails<View>} */
export const details = {
  title: () => t("Sliding puzzle"),
  createPreview,
  summary: (view) => `${t("{0|move|moves}", view.moves)}, ${preciseTime(view.elapsed)}`,
  charted: {
    label: () => t("Moves"),
    value: (view) => (view.won ? view.moves : undefined),
    format: (moves) => t("{0}", moves),
  },
  categoryName: (category) => category.replace("x", "×"),
  review: { suits: (view) => view.moves > 0, show: showReview },
  menu: (page, back) => [
    [
      t("Review"),
      () =>
        page.view.moves
          ? showReview(page, page.view.id, back)
          : notify(t("A review needs a game with at least one move.")),
    ],
    [t("Solve"), () => [closeDialog(), startSolving(page)]],
    [t("Enter a position"), () => showPositionEditor(page, editorFor(page.view), back)],
  ],
  settings(page) {
    const deal = dealOptions("slide", { rows: "3", columns: "3" });
    /** @param {string} label @param {"rows" | "columns"} name */
    const side = (label, name) =>
      choice(
        label,
        SIDES.map((side) => [`${side}`, `${side}`]),
        deal[name],
        (value) => page.newGame(Object.assign(deal, { [name]: value })),
      );
    return [
      moveOnPressToggle(),
      side(t("Rows"), "rows"),
      side(t("Columns"), "columns"),
      note(t("Changing the board starts a new game. The old one is kept in My games.")),
    ];
  },
  help: () => ({
    rules: [
      t("Put the tiles in order, 1, 2, 3…, with the blank last. Tiles turn gold when they are home."),
      t(
        "Tap any tile in the blank's row or column to slide that whole run. A swipe or a key slides one tile that way. It helps to finish the top row first.",
      ),
    ],
    keys: [
      ["← ↑ → ↓, WASD", t("Slide a tile into the blank")],
      ["P", t("Solve")],
      ["B", t("Read the board aloud with a screen reader")],
    ],
  }),
};
