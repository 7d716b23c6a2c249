// Icons, and buttons that have them.

import { button, el } from "./dom.js";
import { PATHS } from "./icon-paths.js";

/** @import { Action } from "./types.js" */
/** @typedef {keyof typeof PATHS} IconName */

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Record<string, string | number>} attributes @param {...Node} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

/** A button that shows only its icon. @param {Action} action @param {IconName} name */
export function iconButton([label, run], name) {
  const control = Object.assign(button(["", run], "plain"), { ariaLabel: label, title: label });
  control.append(icon(name));
  return control;
}

/** A button with an icon before its words. @param {Action} action @param {IconName} name @param {string} [className] */
export function labelledButton([label, run], name, className) {
  const control = button(["", run], className);
  control.append(icon(name), el("span", {}, label));
  return control;
}
