// The keyboard: keys that move, and shortcuts.

import { settings } from "../settings.js";

/** @import { Direction } from "../types.js" */

/**
 * @typedef {object} Keys
 * @property {Record<string, (event: KeyboardEvent) => unknown>} [shortcuts] By names such as "n", "escape" or "ctrl+shift+z".
 * @property {(direction: Direction) => void} [move] Called when an arrow or WASD key is released, or pressed if the player prefers.
 * @property {(direction: Direction) => void} [step] Called when one is pressed, and again as it repeats.
 * @property {() => boolean} [isActive] By default, while no screen is open.
 * @property {AbortSignal} [signal]
 */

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

/** @param {KeyboardEvent} event */
function shortcutName({ key, code, ctrlKey, metaKey, shiftKey }) {
  // Keys go by what they type, or by position in a script other than Latin.
  const name = /^[!-\u024f]+$/.test(key) ? key : code.replace("Key", "");
  return (ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "") + name.toLowerCase();
}

/** Play takes the focus off a button, or the next Space would press it again. */
export function releaseFocus() {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && activeElement.matches("button, a")) activeElement.blur();
}

/** @param {Keys} keys */
export function onKeys({
  shortcuts = {},
  move,
  step,
  isActive = () => !document.querySelector("dialog[open]"),
  signal,
}) {
  /** The keys that are down, in the order pressed, each with the move that it has still to make. @type {Map<string, Direction | undefined>} */
  const held = new Map();

  /** @param {KeyboardEvent} event */
  const isOurs = ({ target, altKey, defaultPrevented }) =>
    !(altKey || defaultPrevented || (target instanceof Element && target.matches("input, textarea, select"))) &&
    isActive();

  /** A letter that the help names wins over the WASD position that it is in. @param {KeyboardEvent} event */
  const directionOf = (event) =>
    isOurs(event) && !(event.ctrlKey || event.metaKey || Object.hasOwn(shortcuts, shortcutName(event)))
      ? (DIRECTIONS[event.code] ?? DIRECTIONS[event.key])
      : undefined;

  /** @param {Direction} direction */
  const play = (direction) => [releaseFocus(), move?.(direction)];

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [name, direction] = [shortcutName(event), directionOf(event)];
    if (!event.repeat) held.set(event.code, settings.moveOnPress ? undefined : direction);
    if (direction && (move || step)) {
      // Arrows scroll on the way down.
      event.preventDefault();
      step?.(direction);
      if (move && settings.moveOnPress && !event.repeat) play(direction);
    } else if (isOurs(event) && Object.hasOwn(shortcuts, name)) {
      const isForControl =
        /^(enter|space)$/.test(name) && event.target instanceof Element && event.target.matches("button, a");
      if (isForControl) return;
      event.preventDefault();
      // They act on the way down, as macOS sends no keyup while Cmd is held. Holding a key rewinds,
      // but does not deal game after game.
      if (!event.repeat || /^(ctrl.*|arrow.*|u|r)$/.test(name)) shortcuts[name](event);
    }
  }

  /** Letting go of a key makes its move, after those of any keys pressed before it. @param {KeyboardEvent} event */
  function release(event) {
    if (!held.has(event.code)) held.set(event.code, settings.moveOnPress ? undefined : directionOf(event));
    for (const [code, direction] of held.get(event.code) && directionOf(event) ? held : []) {
      held.set(code, undefined);
      if (direction && move) play(direction);
      if (code === event.code) break;
    }
    held.delete(event.code);
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("blur", () => held.clear(), { signal });
}
