// The keyboard: keys that move, and shortcuts.

import { settings } from "./settings.js";

/** @import { Direction } from "./types.js" */

/** WASD goes by position, so that it works in every layout and script. @type {Record<string, Direction>} */
const DIRECTIONS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
};

/** @param {KeyboardEvent} event @returns {Direction | undefined} */
export const directionOf = (event) => DIRECTIONS[event.code] ?? DIRECTIONS[event.key];

/** @param {KeyboardEvent} event */
export const isModified = (event) => event.ctrlKey || event.altKey || event.metaKey;

/** Whether a key is meant for a field or a dialog. @param {KeyboardEvent} event */
export function isTaken({ target }) {
  const inField = target instanceof Element && target.closest("input, textarea, select, [contenteditable]");
  return Boolean(inField || document.querySelector("dialog[open]"));
}

/** Calls `move` when an arrow or WASD key is released, or pressed if the player prefers. @param {(direction: Direction) => void} move */
export function onMoveKeys(move) {
  // Keys whose press has been dealt with. Letting go of Ctrl before A must not turn Ctrl+A into a move.
  const spent = new Set();
  addEventListener("keydown", (event) => {
    const direction = directionOf(event);
    if (!direction) return;
    const ours = !isModified(event) && !isTaken(event);
    if (!ours || settings.moveOnPress) spent.add(event.code);
    else if (!event.repeat) spent.delete(event.code);
    if (!ours) return;
    // Arrows scroll on the way down.
    event.preventDefault();
    if (settings.moveOnPress && !event.repeat) move(direction);
  });
  addEventListener("keyup", (event) => {
    const direction = directionOf(event);
    if (spent.delete(event.code) || settings.moveOnPress) return;
    if (direction && !isModified(event) && !isTaken(event)) move(direction);
  });
}

/** A shortcut's name, such as "n", "escape" or "ctrl+shift+z". @param {KeyboardEvent} event */
function shortcutName(event) {
  // Letters go by what they type, or by position in a script other than Latin.
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "") || event.key;
  const prefix = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
  return prefix + key.toLowerCase();
}

/** They act on the way down, as macOS sends no keyup while Cmd is held. @param {Record<string, () => unknown>} shortcuts */
export function onShortcuts(shortcuts) {
  addEventListener("keydown", (event) => {
    if (event.altKey || isTaken(event) || (directionOf(event) && !isModified(event))) return;
    const name = shortcutName(event);
    if (!Object.hasOwn(shortcuts, name)) return;
    event.preventDefault();
    // Holding a key rewinds, but does not deal game after game.
    if (!event.repeat || /^(ctrl.*|u|r)$/.test(name)) shortcuts[name]();
  });
}
