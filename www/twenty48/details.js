// What the shared dialogs need to know about 2048.

import { Game } from "../pkg/twenty48/twenty48.js";
import { choice, closeDialog, note, toggle } from "../shared/dialogs/dialog.js";
import { showPositionEditor } from "../shared/dialogs/position.js";
import { moveOnPressToggle } from "../shared/dialogs/settings.js";
import { notify } from "../shared/messages.js";
import { dealOptions } from "../shared/settings.js";
import { t } from "../shared/strings.js";
import { paintTile } from "./board.js";
import { startAutoplay } from "./coach.js";
import { createPreview } from "./preview.js";
import { showReview } from "./review.js";

/** @import { View } from "../pkg/twenty48/twenty48.js" */
/** @import { Editor, GameDetails } from "../shared/types.js" */

const SIZES = [3, 4, 5, 6, 7, 8];

/** @param {View} view */
const isReviewable = (view) => view.size === 4 && view.moves > 0;

/** @param {View} view @returns {Editor} */
const editorFor = ({ size, cells, twosOnly }) => ({
  start: { columns: size, cells },
  read: Game.readBoard,
  square: true,
  sides: SIZES,
  palette: () => Array.from({ length: 18 }, (_, rank) => rank && 2 ** rank),
  unique: false,
  decorate: paintTile,
  parameters: twosOnly ? "&twos=1" : "",
});

/** @type {GameDetails<View>} */
export const details = {
  title: () => "2048",
  createPreview,
  summary: (view) => t("{0|point|points}, top tile {1}", view.score, `${view.topTile}`),
  progress: (view) => t("{0|point|points}", view.score),
  charted: { label: () => t("Score"), value: (view) => view.score, format: (score) => t("{0}", score) },
  categoryName(category) {
    const [shape, twos] = category.replace("x", "×").split(" ");
    return twos ? t("{0}, twos only", shape) : shape;
  },
  review: { suits: isReviewable, show: showReview },
  menu: (page, back) => [
    [
      t("Review"),
      () =>
        isReviewable(page.view)
          ? showReview(page, page.view.id, back)
          : notify(t("A review needs a 4×4 game with at least one move.")),
    ],
    [t("Autoplay"), () => [closeDialog(), startAutoplay(page)]],
    [t("Enter a position"), () => showPositionEditor(page, editorFor(page.view), back)],
  ],
  settings(page) {
    const deal = dealOptions("2048", { size: "4", twos: "0" });
    const change = (/** @type {Partial<typeof deal>} */ changes) => page.newGame(Object.assign(deal, changes));
    return [
      moveOnPressToggle(),
      choice(
        t("Size"),
        SIZES.map((size) => [`${size}`, `${size}×${size}`]),
        deal.size,
        (size) => change({ size }),
      ),
      toggle(t("Twos only: no 4s appear"), deal.twos === "1", (on) => change({ twos: on ? "1" : "0" })),
      note(t("Changing the board starts a new game. The old one is kept in My games.")),
    ];
  },
  help: () => ({
    rules: [
      t(
        "Swipe, drag or press a key to slide every tile one way. Two equal tiles merge into their sum, and a new tile appears.",
      ),
      t(
        "Make 2048 to win, and keep going if you like. The game ends when nothing can move. It helps to keep the largest tile in a corner.",
      ),
    ],
    keys: [
      ["← ↑ → ↓, WASD", t("Slide the tiles")],
      ["P", t("Autoplay")],
      ["B", t("Read the board aloud with a screen reader")],
    ],
  }),
};
