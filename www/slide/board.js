// Paints a sliding puzzle into a table.

import { t } from "../shared/strings.js";
import { buildSlots, buildTable, createAnimator, glide } from "../shared/table.js";

/** @import { View } from "../pkg/slide/slide.js" */

/** @param {HTMLElement} board a `.board` with a table in it */
export function createBoard(board) {
  const animate = createAnimator();
  /** @type {HTMLElement[]} */
  let cells = [];
  let shape = "";

  /** @param {View} view */
  return function paint({ rows, columns, cells: tiles, settled, glides }) {
    if (shape !== `${rows} ${columns}`) {
      [shape, cells] = [`${rows} ${columns}`, buildTable(board, rows, columns)];
      buildSlots(board, tiles.length);
    }
    let changed = false;
    for (const [index, cell] of cells.entries()) {
      const text = `${tiles[index] || ""}`;
      cell.ariaLabel = text ? null : t("empty");
      cell.classList.toggle("settled", settled[index]);
      if (cell.textContent === text) continue;
      cell.textContent = text;
      changed = true;
    }
    if (changed) animate(() => glides.map(({ from, to }) => glide(cells[to], from, to, columns)));
  };
}
