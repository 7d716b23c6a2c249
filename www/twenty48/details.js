// What the shared screens need to know about 2048.

import { readNumbers } from "../pkg/archive/archive.js";
import { showPositionEditor } from "../shared/dialogs/position.js";
import { closeScreens, whileWanted } from "../shared/dialogs/screens.js";
import { moveOnPressToggle, settingToggle } from "../shared/dialogs/settings.js";
import { el } from "../shared/dom.js";
import { usesTouch } from "../shared/input/gestures.js";
import { loadArchiveModule } from "../shared/keeping/page-archive.js";
import { t } from "../shared/strings.js";
import { mount, paintTile } from "./board.js";
import { startAutoplay } from "./coach.js";

/** @import { View } from "../pkg/twenty48_page/twenty48_page.js" */
/** @import { Editor, GameDetails } from "../shared/types.js" */

const SIZES = [3, 4, 5, 6, 7, 8];

/** @param {View} view @returns {Editor} */
const editorFor = ({ size, cells }) => ({
  start: { columns: size, cells },
  read: (text) => readNumbers("2048", text),
  square: true,
  sides: SIZES,
  palette: () => Array.from({ length: 18 }, (_, rank) => rank && 2 ** rank),
  unique: false,
  decorate: paintTile,
  parameters: "",
});

/** @type {GameDetails<View>} */
export const details = {
  title: () => "2048",
  mount,
  summary: (view) => t("{0|point|points}, top tile {1}", view.score, `${view.topTile}`),
  measures: () => [{ label: t("Score"), value: ({ score }) => score, format: (score) => t("{0}", Math.round(score)) }],
  categoryName(category) {
    const [shape, twos] = category.replace("x", "×").split(" ");
    return twos ? t("{0}, twos only", shape) : shape;
  },
  dealOf: ({ size, twosOnly }) => ({ size: `${size}`, twos: twosOnly ? "1" : "0" }),
  level: (_, { deal, sizeButton, ruleToggle }) => [
    el(
      "div",
      { className: "sizes" },
      ...SIZES.map((size) =>
        sizeButton(`${size}×${size}`, { size: `${size}` }, `${size}x${size}${deal.twos === "1" ? " twos" : ""}`),
      ),
    ),
    ruleToggle(t("Twos only: no 4s appear"), "twos"),
  ],
  analyst: async () => (await import("./analyst.js")).analyst,
  trainer: async () => (await import("./practice/trainer.js")).trainer,
  menu: (page) => [
    [t("Autoplay"), "play", () => [closeScreens(), startAutoplay(page)]],
    [
      t("Enter a position"),
      "edit",
      () => whileWanted(loadArchiveModule()).then(() => showPositionEditor(page, editorFor(page.view))),
    ],
  ],
  settings: () => [
    settingToggle(t("Live coach: warns of blunders, and marks the game as helped"), "liveCoach"),
    moveOnPressToggle(),
  ],
  help: () => ({
    rules: [
      usesTouch()
        ? t("Swipe to slide every tile one way. Two equal tiles merge into their sum, and a new tile appears.")
        : t(
            "Press an arrow key, or drag, to slide every tile one way. Two equal tiles merge into their sum, and a new tile appears.",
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
