// What the page tells the player: visible notices, spoken status, and the end-of-game message.

import { button, el, find, iconButton, setText } from "./dom.js";
import { t } from "./strings.js";

/** @import { Action, Result } from "./types.js" */

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const status = find("#status");
  // A live region stays silent if its text is unchanged.
  setText(status, status.textContent === text ? `${text}\u00a0` : text);
}

/** Notices go where they can be seen: an open dialog covers the page's own. */
const noticeArea = () => document.querySelector("dialog[open] .notices") ?? find("#notice");

export function clearNotice() {
  noticeArea().querySelector(".passing")?.remove();
}

/** Shows a notice in place of the last one, until it is dismissed. @param {string} text @param {Action[]} [actions] */
export function notify(text, actions = []) {
  const andClear = (/** @type {Action} */ [label, run]) => button([label, () => [clearNotice(), run()]]);
  const parts = [el("span", {}, text), ...actions.map(andClear), iconButton([t("Dismiss"), clearNotice], "close")];
  clearNotice();
  noticeArea().append(el("p", { className: "message passing" }, ...parts));
}

/** Shows or removes the warning that stays for as long as the game is not being saved. @param {boolean} saved */
export function showSaved(saved) {
  const text = saved
    ? undefined
    : t(
        "This game is not being saved: the browser's storage is blocked or full. You can still export it from My games.",
      );
  const shown = document.getElementById("unsaved");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text) find("#notice").prepend(el("p", { id: "unsaved", className: "message" }, el("span", {}, text)));
}

export function hideResult() {
  const result = document.getElementById("result");
  if (result?.contains(document.activeElement)) focusBoard();
  result?.remove();
}

export function focusBoard() {
  const board = /** @type {HTMLElement | null} */ (document.querySelector('#table[tabindex], #table [tabindex="0"]'));
  board?.focus({ preventScroll: true });
}

/** It takes no focus, so that keys already on their way still reach the game. @param {Result} result */
export function showResult({ title, text, actions }) {
  const buttons = actions.map((action, index) => button(action, index ? "" : "primary"));
  const parts = [el("h2", {}, title), el("p", {}, text), el("div", {}, ...buttons)];
  hideResult();
  const result = el("section", { id: "result", ariaLabel: title }, ...parts);
  const host = find("[data-result-host]");
  host.insertBefore(result, host.querySelector("#advice"));
}

/** Replaces the coach's answer and its `data-` attributes. @param {Record<string, string>} data @param {...(Node | string)} content */
export function showAdvice(data = {}, ...content) {
  const advice = find("#advice");
  if (!content.length && !advice.firstChild) return;
  for (const name of Object.keys(advice.dataset)) delete advice.dataset[name];
  Object.assign(advice.dataset, data);
  advice.replaceChildren(...content);
}
