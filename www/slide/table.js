// A table of figures, with a heading for each row and column.

import { el } from "../shared/dom.js";
import "./coach.css";

/** @param {string[]} headings @param {(Node | string)[][]} rows each begins with its heading */
export const figureTable = (headings, rows) =>
  el(
    "table",
    { className: "facts splits" },
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el(
      "tbody",
      {},
      ...rows.map(([name, ...figures]) =>
        el("tr", {}, el("th", { scope: "row" }, name), ...figures.map((figure) => el("td", {}, figure))),
      ),
    ),
  );
