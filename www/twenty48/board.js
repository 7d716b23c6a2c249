// Paints a 2048 view into a table. The table is right at once; animation only decorates it.

import { el, setText, setVariables } from "../shared/dom.js";
import { t } from "../shared/strings.js";
import { buildSlots, buildTable, createAnimator, GLIDE_MS, glide } from "../shared/table.js";

/** @import { Step } from "../pkg/twenty48/twenty48.js" */

/** The largest tile with a colour of its own in style.css. */
const LARGEST_NAMED = 131072;

/** Makes an element look like a tile, or like none for 0. @param {HTMLElement} element @param {number} value */
export function paintTile(element, value) {
  const text = value ? `${value}` : "";
  if (value > LARGEST_NAMED) setVariables(element, { rank: Math.log2(value), "huge-digits": text.length });
  setText(element, text);
  element.className = value ? `color-${value}${value > LARGEST_NAMED ? " huge" : ""}` : "";
  return element;
}

/** @param {HTMLElement} board a `.board` with a table in it */
export function createBoard(board) {
  const animate = createAnimator();
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @type {HTMLElement[]} */
  let slots = [];
  /** @type {number[]} */
  let shown = [];
  let emptyLabel = "";

  /** @param {Step} step @param {number} size */
  function forwards({ slides, merged, appeared }, size) {
    const glides = slides.flatMap(({ from, to, value }) => {
      if (!merged.includes(to)) return from === to ? [] : [glide(cells[to], from, to, size)];
      const ghost = slots[to].appendChild(paintTile(el("div"), value));
      return [Object.assign(glide(ghost, from, to, size), { onfinish: () => ghost.remove() })];
    });
    const pop = { scale: [1, 1.17, 1], easing: "ease-out" };
    const pops = merged.map((cell) => cells[cell].animate(pop, { delay: GLIDE_MS, duration: 160 }));
    // A merged tile stays out of sight until its two halves have arrived.
    const waits = merged.map((cell) => cells[cell].animate({ opacity: [0, 0] }, GLIDE_MS - 10));
    const grow = { opacity: [0, 1], scale: [0.4, 1], easing: "ease-out" };
    return [
      ...glides,
      ...waits,
      ...pops,
      cells[appeared].animate(grow, { delay: GLIDE_MS * 0.7, duration: 140, fill: "backwards" }),
    ];
  }

  /** @param {Step} step @param {number} size */
  const backwards = ({ slides }, size) =>
    slides.filter(({ from, to }) => from !== to).map(({ from, to }) => glide(cells[from], to, from, size));

  /** @param {{ size: number, cells: number[], step?: Step }} view */
  return function paint({ size, cells: values, step }) {
    if (cells.length !== values.length) {
      [cells, slots, shown] = [buildTable(board, size, size), buildSlots(board, values.length), []];
    }
    if (emptyLabel !== t("empty")) [emptyLabel, shown] = [t("empty"), []];
    let changed = false;
    for (const [index, value] of values.entries()) {
      if (value === shown[index]) continue;
      paintTile(cells[index], value);
      if (!value || !shown[index]) cells[index].ariaLabel = value ? null : emptyLabel;
      changed = true;
    }
    shown = values;
    if (changed) animate(() => (step ? (step.undone ? backwards : forwards)(step, size) : []));
  };
}
