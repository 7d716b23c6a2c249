// Enter a position by tapping cells or pasting rows. The two always show the same board.

import { placeName } from "../board/words.js";
import { button, el, setVariables } from "../dom.js";
import { openGame } from "../links.js";
import { clearNotice, notify } from "../messages.js";
import { explain, t } from "../strings.js";
import { buttonRow, choice, note } from "./fields.js";
import { closeScreens, openScreen } from "./screens.js";
import "./position.css";

/** @import { Editor, Grid, Page, Status } from "../types.js" */

/** @param {Grid} grid */
const asText = ({ cells, columns }) =>
  cells
    .map((value, cell) => `${value || "."}${(cell + 1) % columns ? " " : "\n"}`)
    .join("")
    .trim();

/** @param {number} rows @param {number} columns @returns {Grid} */
const blank = (rows, columns) => ({ columns, cells: Array(rows * columns).fill(0) });

/**
 * @template {Status} View
 * @param {Page<View>} page @param {Editor} editor
 */
export function showPositionEditor(page, editor) {
  let grid = { columns: editor.start.columns, cells: [...editor.start.cells] };
  let chosen = editor.palette(grid.cells.length)[1];
  const rowCount = () => grid.cells.length / grid.columns;
  const board = el("div", { className: "editor", role: "group", ariaLabel: t("Board") });
  const palette = el("div", { className: "palette", role: "group", ariaLabel: t("Tile to place") });
  const text = el("textarea", { rows: 4, value: asText(grid), spellcheck: false, autocapitalize: "off" });

  /** Keeps the buttons that are there, and with them the focus. @param {HTMLElement} box @param {number[]} values @param {(index: number) => void} press */
  function fill(box, values, press) {
    if (box.children.length !== values.length)
      box.replaceChildren(...values.map((_, index) => button(["", () => press(index)])));
    const buttons = [...box.querySelectorAll("button")];
    for (const [index, value] of values.entries()) editor.decorate(buttons[index], value);
    return buttons;
  }

  function draw() {
    const values = editor.palette(grid.cells.length);
    if (!values.includes(chosen)) chosen = values[1];
    setVariables(board, { columns: grid.columns });
    for (const [cell, tile] of fill(board, grid.cells, place).entries()) {
      tile.ariaLabel = `${grid.cells[cell] || t("empty")}, ${placeName(cell, grid.columns)}`;
    }
    const choose = (/** @type {number} */ index) => {
      chosen = values[index];
      draw();
    };
    for (const [index, tile] of fill(palette, values, choose).entries()) {
      tile.ariaPressed = `${values[index] === chosen}`;
      if (index === 0) tile.textContent = t("empty");
    }
    for (const [index, select] of shape.flatMap((label) => label.querySelector("select") ?? []).entries()) {
      select.value = `${index ? grid.columns : rowCount()}`;
    }
  }

  /** @param {Grid} changed */
  function change(changed) {
    grid = changed;
    text.value = asText(grid);
    clearNotice();
    draw();
  }

  /** @param {number} cell */
  function place(cell) {
    const cells = grid.cells.map((value) => (editor.unique && value === chosen ? 0 : value));
    cells[cell] = grid.cells[cell] === chosen ? 0 : chosen;
    if (editor.unique && chosen)
      chosen = editor.palette(cells.length).find((value) => value && !cells.includes(value)) ?? chosen;
    change({ ...grid, cells });
  }

  text.oninput = () => {
    try {
      grid = editor.read(text.value);
      clearNotice();
      draw();
    } catch {
      // Half-typed rows are not mistakes yet; starting the game says what is wrong.
    }
  };

  async function start() {
    try {
      editor.read(text.value);
      // An unpaired surrogate would stop the encoder, and `read` has just ruled those out.
      await openGame(page, `board=${encodeURIComponent(text.value)}${editor.parameters}`);
      closeScreens();
    } catch (error) {
      notify(explain(error));
    }
  }

  /** @param {string} label @param {(side: number) => Grid} resized */
  const sideChoice = (label, resized) =>
    choice(
      label,
      editor.sides.map((side) => [`${side}`, `${side}`]),
      "",
      (side) => change(resized(Number(side))),
    );
  const shape = editor.square
    ? [sideChoice(t("Size"), (side) => blank(side, side))]
    : [
        sideChoice(t("Rows"), (rows) => blank(rows, grid.columns)),
        sideChoice(t("Columns"), (columns) => blank(rowCount(), columns)),
      ];

  function clear() {
    chosen = editor.palette(grid.cells.length)[1];
    change(blank(rowCount(), grid.columns));
  }

  draw();
  const content = [
    note(t("Choose a tile, then tap the cells that hold it.")),
    palette,
    board,
    ...shape,
    el("label", {}, t("Or paste the rows, with 0 or . for an empty cell"), text),
    buttonRow(button([t("Clear"), clear]), button([t("Play this position"), start], "primary")),
  ];
  openScreen({ title: () => t("Enter a position"), draw: () => content });
}
