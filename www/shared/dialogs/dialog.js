// The one modal dialog that every screen is shown in, and the form fields used there.

import { el, find, iconButton } from "../dom.js";
import { t } from "../strings.js";
import "./dialogs.css";

const dialog = el("dialog");
dialog.setAttribute("aria-labelledby", "dialog-title");
document.body.append(dialog);

let screen = new AbortController();

/** The old signal is let go, since its listeners hold the screen's elements. */
function leaveScreen() {
  screen.abort();
  screen = new AbortController();
}

// Escape cancels. The close event comes a frame later, by when a finished review could have reopened it.
dialog.addEventListener("cancel", closeDialog);
// A browser may also close it without asking.
dialog.addEventListener("close", () => dialog.open || leaveScreen());

// A press outside closes it. Going by the press keeps a text selection dragged outside harmless.
let pressedOutside = false;
dialog.addEventListener("pointerdown", ({ target }) => {
  pressedOutside = target === dialog;
});
dialog.addEventListener("click", ({ target }) => {
  if (pressedOutside && target === dialog) closeDialog();
});

export function closeDialog() {
  leaveScreen();
  if (!dialog.open) return;
  // The browser gives the focus back to whatever had it; failing that, the menu button gets it.
  dialog.close();
  dialog.replaceChildren();
  if (document.activeElement === document.body) find("#menu").focus({ preventScroll: true });
}

/**
 * Shows a screen in place of any other. The signal fires when the player leaves it.
 * @param {string} title @param {(Node | string)[]} content @param {() => unknown} [back] returns to the screen before
 */
export function showDialog(title, content, back) {
  leaveScreen();
  const heading = el("h2", { id: "dialog-title", tabIndex: -1 }, title);
  dialog.replaceChildren(
    el(
      "header",
      {},
      ...(back ? [iconButton([t("Back"), back], "back")] : []),
      heading,
      iconButton([t("Close"), closeDialog], "close"),
    ),
    el("div", { className: "notices", role: "alert" }),
    // Focusable, so that a keyboard can scroll it.
    el("div", { className: "body", tabIndex: 0, role: "group", ariaLabel: title }, ...content),
  );
  if (!dialog.open) dialog.showModal();
  heading.focus();
  return screen.signal;
}

/** A row of buttons that wraps. @param {...HTMLElement} buttons */
export const buttonRow = (...buttons) => el("div", { className: "buttons" }, ...buttons);

/** Small print. @param {string} text */
export const note = (text) => el("p", { className: "note" }, text);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", { className: "field" }, el("span", {}, label), control);

/**
 * @param {string} label @param {[value: string, name: string][]} options
 * @param {string} value @param {(value: string) => unknown} change
 */
export function choice(label, options, value, change) {
  const select = el("select", { value }, ...options.map(([value, name]) => el("option", { value }, name)));
  select.onchange = () => change(select.value);
  return field(label, select);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const box = el("input", { type: "checkbox", checked });
  box.onchange = () => change(box.checked);
  return field(label, box);
}

/** A square that a board fills. @param {HTMLElement} board */
export const frame = (board) => el("div", { className: "frame" }, board);
