// The two lists of the analysis page: the faults, and the moves round the one that is shown.

import { heading } from "../dialogs/fields.js";
import { button, el } from "../dom.js";
import { t } from "../strings.js";
import "./lists.css";

/** @import { Fault, Report } from "./types.js" */

/** A long game has too many moves to list at once. */
const MOVES_LISTED = 60;

/** As in chess, so that a grade is not told by its colour alone. */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Fault} fault */
export const gradeName = ({ grade }) =>
  ({ inaccuracy: t("Inaccuracy"), mistake: t("Mistake"), blunder: t("Blunder") })[grade];

/** @param {Fault} fault */
export const gradeSign = (fault) =>
  el(
    "i",
    { className: `sign ${fault.grade}`, role: "img", ariaLabel: gradeName(fault), title: gradeName(fault) },
    SIGNS[fault.grade],
  );

/** @param {(fault: Fault) => string} title @param {(index: number) => void} goTo @param {(index: number) => number} movesBefore */
export function createFaultList(title, goTo, movesBefore) {
  const [list, caption] = [el("ol"), heading("")];
  const element = el("section", { className: "faults", hidden: true }, caption, list);
  /** Rows are kept as more arrive, so that none is replaced under a finger. @type {Map<number, { text: string, row: HTMLElement }>} */
  const rows = new Map();

  /** @param {Fault} fault @param {boolean} isDecisive */
  function rowOf(fault, isDecisive) {
    const text = `${fault.grade} ${title(fault)} ${isDecisive}`;
    const known = rows.get(fault.index);
    if (known?.text === text) return known.row;
    const control = button(["", () => goTo(fault.index)]);
    control.dataset.fault = `${fault.index}`;
    control.append(
      gradeSign(fault),
      el("b", {}, `${movesBefore(fault.index) + 1}`),
      el("span", {}, title(fault), isDecisive ? el("em", {}, t("Lost the game")) : ""),
    );
    const row = el("li", {}, control);
    rows.set(fault.index, { text, row });
    return row;
  }

  return {
    element,
    /** The move that lost comes first. @param {Report} found */
    draw({ faults, decisive }) {
      const ordered = faults.toSorted((a, b) => +(b.index === decisive) - +(a.index === decisive));
      const wanted = ordered.map((fault) => rowOf(fault, fault.index === decisive));
      for (const [place, row] of wanted.entries())
        if (list.children[place] !== row) list.insertBefore(row, list.children[place] ?? null);
      while (list.children.length > wanted.length) list.lastChild?.remove();
      caption.textContent = t("Moves to look at ({0})", faults.length);
      element.hidden = !faults.length;
    },
    /** @param {number | undefined} index */
    point(index) {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      list.querySelector(`[data-fault="${index}"]`)?.setAttribute("aria-current", "true");
    },
  };
}

/** @param {string[]} names @param {(index: number) => void} goTo @param {(index: number) => number} movesBefore */
export function createMoveList(names, goTo, movesBefore) {
  const list = el("div");
  const element = el("section", { className: "moves", hidden: !names.length }, heading(t("All moves")), list);
  /** @type {Map<number, Fault>} */
  let faults = new Map();
  let [first, current] = [-1, 0];

  /** @param {number} index */
  function moveButton(index) {
    const fault = faults.get(index);
    // Arrow keys walk the moves, so Tab need not stop at each.
    const control = Object.assign(button(["", () => goTo(index)], fault?.grade), { tabIndex: -1, value: `${index}` });
    control.append(el("small", {}, `${movesBefore(index) + 1}`), names[index], fault ? gradeSign(fault) : "");
    return control;
  }

  /** @param {number} index */
  function point(index) {
    current = index;
    const page = Math.floor(Math.min(index, names.length - 1) / MOVES_LISTED) * MOVES_LISTED;
    if (page !== first && names.length) {
      first = page;
      const end = Math.min(names.length, first + MOVES_LISTED);
      list.replaceChildren(
        first ? button([t("Earlier"), () => goTo(first - 1)], "more") : "",
        ...names.slice(first, end).map((_, offset) => moveButton(first + offset)),
        end < names.length ? button([t("Later"), () => goTo(end)], "more") : "",
      );
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const control = list.querySelector(`[value="${index}"]`);
    control?.setAttribute("aria-current", "true");
    // Only the list's own box scrolls, where it has one, and never the words above it.
    const [box, place] = [element, control ?? list].map((part) => part.getBoundingClientRect());
    if (place.top < box.top || place.bottom > box.bottom)
      element.scrollTop += place.bottom - (box.top + box.bottom) / 2;
  }

  return {
    element,
    point,
    /** @param {Report} found */
    draw(found) {
      [faults, first] = [new Map(found.faults.map((fault) => [fault.index, fault])), -1];
      point(current);
    },
  };
}
