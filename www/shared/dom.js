// Small helpers for making elements. Text always goes in as text.

/** @import { Action } from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function el(tag, properties, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  Object.assign(element, properties);
  return element;
}

/** An element that the page's HTML is known to have. @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Sets the text of an element that holds nothing else, touching the page as little as it can. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  const node = /** @type {Text} */ (element.firstChild ?? element.appendChild(new Text()));
  if (node.data !== text) node.data = text;
}

/** @param {Action} action @param {string} [className] */
export function button([label, run], className = "") {
  return el("button", { type: "button", className, onclick: () => run() }, label);
}

/** @param {HTMLElement} element @param {Record<string, number>} variables CSS variables, without the dashes */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
}

/** Sets a figure in the row above the board, which shrinks a long one to fit. @param {HTMLElement} element @param {string} text */
export function setFigure(element, text) {
  if (element.textContent?.length !== text.length) setVariables(element, { digits: Math.max(4, text.length) });
  setText(element, text);
}
