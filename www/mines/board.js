// Paints a Minesweeper view into a table. It is never told where a mine is before the game ends.

import { t } from "../shared/strings.js";
import { buildTable } from "../shared/table.js";

/** @import { View } from "../pkg/mines/mines.js" */

/** The codes in a view's `cells`, past the counts 0 to 8. */
export const [CLOSED, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG] = [9, 10, 11, 12, 13, 14];

/** How a cell looks: its `data-state`, its class and its name. @param {number} code */
export function look(code) {
  if (code < CLOSED)
    return { state: "open", className: code ? `count-${code}` : "", name: code ? `${code}` : t("empty") };
  const [state, className, name] = {
    [CLOSED]: ["closed", "", t("closed")],
    [FLAG]: ["flag", "", t("flag")],
    [QUESTION]: ["question", "", t("question mark")],
    [MINE]: ["mine", "", t("mine")],
    [EXPLODED]: ["mine", "exploded", t("exploded mine")],
    [WRONG_FLAG]: ["flag", "wrong", t("wrong flag")],
  }[code];
  return { state, className, name };
}

/** The cells of the board being played, row by row. */
export const playedCells = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#table td")]);

/** @param {HTMLElement} board a `.board` with a table in it */
export function createBoard(board) {
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @type {number[]} */
  let shown = [];
  let shape = "";
  let language = "";

  /** @param {View} view */
  return function paint({ rows, columns, cells: codes }) {
    if (shape !== `${rows} ${columns}`) {
      [shape, cells, shown] = [`${rows} ${columns}`, buildTable(board, rows, columns), []];
      const sizes = {
        large: Math.max(rows, columns) > 10,
        tall: rows > 10,
        wide: columns > rows,
        "huge-field": codes.length > 2000,
      };
      for (const [name, holds] of Object.entries(sizes)) board.classList.toggle(name, holds);
    }
    if (language !== document.documentElement.lang) [language, shown] = [document.documentElement.lang, []];
    const looks = Array.from({ length: WRONG_FLAG + 1 }, (_, code) => look(code));
    for (const [index, code] of codes.entries()) {
      if (code === shown[index]) continue;
      const { state, className, name } = looks[code];
      const isCount = code > 0 && code < CLOSED;
      Object.assign(cells[index], { className, textContent: isCount ? name : "", ariaLabel: isCount ? null : name });
      cells[index].dataset.state = state;
    }
    shown = codes;
  };
}
