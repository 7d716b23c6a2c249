// What the shared dialogs need to know about Minesweeper.

import { el } from "../shared/dom.js";
import { t } from "../shared/strings.js";
import { createSpareBoard } from "../shared/table.js";
import { preciseTime } from "../shared/timer.js";
import { CLOSED, createBoard, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from "./board.js";
import { presetNames, questionMarkToggle, showLevels, sizeInWords } from "./levels.js";

/** @import { View } from "../pkg/mines/mines.js" */
/** @import { GameDetails } from "../shared/types.js" */

/** @type {Record<number, string | undefined>} */
const DOTS = {
  0: "#f7f2e8",
  [CLOSED]: "#c9ab7c",
  [QUESTION]: "#c9ab7c",
  [FLAG]: "#e0623f",
  [WRONG_FLAG]: "#e0623f",
  [MINE]: "#2f2118",
  [EXPLODED]: "#c9351b",
};

/** One dot a cell: a list of tables of up to 10,000 cells would be slow. @param {View} view */
function thumbnail({ rows, columns, cells }) {
  const canvas = el("canvas", { width: columns, height: rows });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [index, code] of cells.entries()) {
    pen.fillStyle = DOTS[code] ?? "#d5dcea";
    pen.fillRect(index % columns, Math.floor(index / columns), 1, 1);
  }
  return canvas;
}

/** @type {GameDetails<View>} */
export const details = {
  title: () => t("Minesweeper"),
  createPreview() {
    const element = createSpareBoard("minefield");
    return { element, paint: createBoard(element) };
  },
  thumbnail,
  summary: ({ elapsed, threeBv, safeLeft }) =>
    `${preciseTime(elapsed)}, ${threeBv === undefined ? t("{0|cell|cells} to go", safeLeft) : `3BV ${threeBv}`}`,
  charted: { label: () => t("Time"), value: (view) => (view.won ? view.elapsed : undefined), format: preciseTime },
  categoryName(category) {
    const [size, noGuess] = category.split(" ");
    const name = presetNames()[size] ?? sizeInWords(size);
    return noGuess ? t("{0}, no guessing", name) : name;
  },
  menu: (page, back) => [[t("Level"), () => showLevels(page, back)]],
  settings: () => [questionMarkToggle()],
  help: () => ({
    rules: [
      t(
        "Open every cell that holds no mine. A number counts the mines in the eight cells round it. The first click is always safe.",
      ),
      t(
        "Right-click to mark a cell; on a touch screen, hold it or switch on flag mode. When a number has all its flags, click it, or press both buttons or the middle one, to open the rest.",
      ),
    ],
    keys: [
      ["← ↑ → ↓, WASD", t("Go to another cell")],
      ["Enter, Space", t("Open the cell, or the cells round a number")],
      ["F", t("Flag")],
      ["Q", t("Next mark, as a right-click")],
      ["O", t("Odds")],
    ],
  }),
};
