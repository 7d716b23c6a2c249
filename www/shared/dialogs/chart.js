// A bar chart, drawn as SVG that stretches to its box.

import { el } from "../dom.js";
import "./chart.css";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {{ height: number, pale: boolean }[]} bars heights from 0 to 1
 * @param {{ label: string, top: string, bottom: string, left: string, right: string }} labels
 */
export function barChart(bars, { label, top, bottom, left, right }) {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  const width = 100 / Math.max(bars.length, 10);
  for (const [index, { height, pale }] of bars.entries()) {
    const bar = svg.appendChild(document.createElementNS(SVG, "path"));
    bar.classList.toggle("pale", pale);
    bar.setAttribute("d", `M${(index + 0.15) * width} 100v${-Math.max(1, height * 100)}h${width * 0.7}V100z`);
  }
  const scale = el("div", { className: "scale" }, el("span", {}, top), el("span", {}, bottom));
  const ends = el("figcaption", {}, el("span", {}, left), el("span", {}, right));
  return el("figure", { className: "chart" }, scale, svg, ends);
}
