// Two small charts, drawn as SVG that stretches to its box.

import { el } from "../dom.js";
import "./chart.css";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {{ label: string, top: string, bottom: string, left: string, right: string }} Labels */

/** @param {[className: string, outline: string][]} paths in a 100×100 box @param {Labels} labels */
function chart(paths, { label, top, bottom, left, right }) {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  for (const [className, outline] of paths) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", className);
    path.setAttribute("d", outline);
  }
  const scale = el("div", { className: "scale" }, el("span", {}, top), el("span", {}, bottom));
  return el(
    "figure",
    { className: "chart" },
    scale,
    svg,
    el("figcaption", {}, el("span", {}, left), el("span", {}, right)),
  );
}

/** @param {{ height: number, pale: boolean }[]} bars heights from 0 to 1 @param {Labels} labels */
export function barChart(bars, labels) {
  const width = 100 / Math.max(bars.length, 10);
  const outline = (/** @type {boolean} */ wanted) =>
    bars
      .map(({ height, pale }, index) =>
        pale === wanted ? `M${(index + 0.15) * width} 100v${-Math.max(1, height * 100)}h${width * 0.7}V100z` : "",
      )
      .join("");
  return chart(
    [
      ["", outline(false)],
      ["pale", outline(true)],
    ],
    labels,
  );
}

/** @param {number[]} heights from 0 to 1 @param {number[]} marked indices to put a dot on @param {Labels} labels */
export function lineChart(heights, marked, labels) {
  const point = (/** @type {number} */ index) =>
    `${(100 * index) / Math.max(1, heights.length - 1)} ${100 - 100 * heights[index]}`;
  const line = heights.map((_, index) => point(index)).join("L");
  const dots = marked.map((index) => `M${point(index)}h0`).join("");
  return chart(
    [
      ["pale", `M0 100L${line}V100z`],
      ["line", `M${line}`],
      ["marks", dots],
    ],
    labels,
  );
}
