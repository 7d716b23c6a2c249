// A sliding puzzle's board.

import { mountFrame } from "../shared/board/frame.js";
import { createAnimator, glide } from "../shared/board/motion.js";
import { setVariables } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { t } from "../shared/strings.js";
import { listen } from "./input.js";

/** @import { BoardView } from "../pkg/slide/slide.js" */

/** Which band of colour a tile is in: its row, or the L-shaped fringe that it is solved with. @param {number} tile @param {number} columns */
function bandOf(tile, columns) {
  const [row, column] = [Math.floor((tile - 1) / columns), (tile - 1) % columns];
  return settings.slideColours === "fringe" ? Math.min(row, column) : row;
}

/** @param {HTMLElement} element @param {import("./input.js").Input} [input] */
export function mount(element, input) {
  const frame = mountFrame(element, "sliding");
  const replaceAnimations = createAnimator();
  let blank = 0;
  if (input) listen(frame, () => blank, input);

  /** @param {Pick<BoardView, "columns" | "cells"> & Partial<BoardView>} view */
  function set({ columns, cells: tiles, glides = [] }) {
    frame.resize(tiles.length / columns, columns, true);
    element.classList.toggle("banded", /^(rows|fringe)$/.test(settings.slideColours));
    blank = tiles.indexOf(0);
    let changed = false;
    for (const [index, cell] of frame.cells.entries()) {
      const text = `${tiles[index] || ""}`;
      cell.ariaLabel = text ? null : t("empty");
      cell.classList.toggle("settled", tiles[index] === index + 1);
      if (element.matches(".banded")) setVariables(cell, { band: bandOf(tiles[index], columns) });
      if (cell.textContent === text) continue;
      cell.textContent = text;
      changed = true;
    }
    if (changed) replaceAnimations(() => glides.map(({ from, to }) => glide(frame.cells[to], from, to, columns)));
  }

  return Object.assign(frame, { set });
}
