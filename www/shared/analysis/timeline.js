// The chart of a whole game with its faults marked. It is also the slider that walks the game.

import { el, setVariables } from "../dom.js";
import { svg } from "../icons.js";
import { t } from "../strings.js";
import "./timeline.css";

/** @import { Report } from "./types.js" */

/** A press this close to a fault's dot means that fault. */
const SNAP_PX = 9;

/** @param {number} length the game's moves @param {string} label @param {(index: number) => void} goTo */
export function createTimeline(length, label, goTo) {
  const picture = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" });
  const element = el("div", { className: "timeline", role: "slider", tabIndex: 0 }, picture, el("small", {}, label));
  for (const [name, value] of Object.entries({ label: t("Move"), valuemin: 0, valuemax: length }))
    element.setAttribute(`aria-${name}`, `${value}`);
  // A position with no moves has nothing to chart, but a line's button needs the room.
  element.classList.toggle("empty", !length);
  /** @type {number[]} */
  let marked = [];

  /** @param {PointerEvent} event @param {number} reach in pixels */
  function pick({ clientX }, reach) {
    const { x, width } = picture.getBoundingClientRect();
    const at = ((clientX - x) / width) * length;
    const [nearest] = marked.toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at));
    goTo(Math.abs(nearest - at) <= (reach / width) * length ? nearest : Math.round(at));
  }

  element.onpointerdown = (event) => [element.setPointerCapture(event.pointerId), pick(event, SNAP_PX)];
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && pick(event, SNAP_PX / 2);

  return {
    element,
    /** @param {Report} found */
    draw({ chart, faults }) {
      if (!chart.length) return;
      const across = (/** @type {number} */ moves) => (100 * moves) / length;
      const down = (/** @type {number} */ height) => 92 - 80 * height;
      const heightAt = (/** @type {number} */ index) => (chart.findLast(([moves]) => moves <= index) ?? chart[0])[1];
      const line = [[0, chart[0][1]], ...chart].map(([moves, height]) => `${across(moves)} ${down(height)}`).join("L");
      const dots = ["inaccuracy", "mistake", "blunder"].map((grade) => {
        const graded = faults.filter((fault) => fault.grade === grade);
        return svg("path", {
          class: `dots ${grade}`,
          d: graded.map(({ index }) => `M${across(index)} ${down(heightAt(index))}h0`).join(""),
        });
      });
      // The label keeps clear of the line.
      element.classList.toggle("rising", chart[0][1] < 0.5);
      marked = faults.map(({ index }) => index);
      picture.replaceChildren(
        svg("path", { class: "under", d: `M0 100L${line}V100z` }),
        svg("path", { class: "line", d: `M${line}` }),
        ...dots,
      );
    },
    /** @param {number} index @param {string} name */
    point(index, name) {
      setVariables(element, { at: index / (length || 1) });
      element.setAttribute("aria-valuenow", `${index}`);
      element.setAttribute("aria-valuetext", name);
    },
  };
}
