// Each closed cell's chance of being a mine, written on a board.

import { percent, wholePercent } from "../../shared/advice.js";
import { setVariables } from "../../shared/dom.js";
import { t } from "../../shared/strings.js";
import { CLOSED } from "../board.js";
import "./coach.css";

/** @import { Odds } from "../../pkg/mines/mines.js" */

/** @param {{ table: HTMLElement }} board */
export function eraseOdds({ table }) {
  for (const cell of table.querySelectorAll("[data-risk]")) {
    for (const name of ["data-risk", "data-percent", "title", "style"]) cell.removeAttribute(name);
  }
}

/** @param {{ cells: HTMLElement[] }} board @param {number[]} shown the codes of its cells @param {Odds} odds */
export function paintOdds(board, shown, { risks }) {
  for (const [index, cell] of board.cells.entries()) {
    if (shown[index] < CLOSED) continue;
    Object.assign(cell.dataset, { risk: risks[index].toFixed(6), percent: wholePercent(risks[index]) });
    cell.title = t("{0} risk", percent(risks[index]));
    setVariables(cell, { risk: risks[index] });
  }
}

/** @param {Odds} odds @param {{ undealt?: boolean, beforeLoss?: number[] }} view */
export function aboutOdds({ exact }, { undealt, beforeLoss }) {
  if (undealt) return t("Any cell will do: the first click is always safe.");
  if (!exact) return t("This position is too large to work out in full, so the figures are estimates.");
  return beforeLoss
    ? t("Each closed cell shows its chance of being a mine just before your last move, in percent.")
    : t("Each closed cell shows its exact chance of being a mine, in percent.");
}
