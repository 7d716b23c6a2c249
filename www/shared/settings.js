// The player's preferences. They are needed before the wasm loads, so the page keeps them itself.

import { setLanguage } from "./strings.js";

export const SETTINGS_KEY = "tilebox:settings";

const defaults = () => ({
  theme: "auto",
  language: "auto",
  moveOnPress: false,
  questionMarks: true,
  autoplaySpeed: 2,
  /** For each game, the link parameters that New game uses. */
  deals: /** @type {Record<string, string>} */ ({}),
});

export const settings = defaults();

/** Reads what is stored. Returns false if it was unreadable; the text is then kept aside. */
export function loadSettings() {
  let text = null;
  try {
    text = localStorage.getItem(SETTINGS_KEY);
    // Fields of a later release are carried along; a known field of the wrong type is not.
    const stored = { ...JSON.parse(text ?? "{}") };
    for (const [name, value] of Object.entries(defaults())) {
      if (typeof stored[name] !== typeof value || stored[name] === null) stored[name] = value;
    }
    Object.assign(settings, stored);
  } catch {
    if (text === null) return true;
    try {
      localStorage.setItem(`tilebox:aside:${Date.now()}:${SETTINGS_KEY}`, text);
      localStorage.removeItem(SETTINGS_KEY);
    } catch {
      // With no room for a copy, the text stays where it is.
    }
    return false;
  }
  return true;
}

/** Puts the theme and the language into effect. @param {import("./strings.js").LanguageFiles} [firstWords] */
export async function applySettings(firstWords) {
  document.documentElement.dataset.theme = settings.theme;
  await setLanguage(settings.language, firstWords);
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
  } catch {
    // They last for this visit. The game itself reports that storage is failing.
  }
}

/** A game's preferred parameters, over some defaults. @template {Record<string, string>} Deal @param {string} game @param {Deal} usual @returns {Deal} */
export const dealOptions = (game, usual) => ({
  ...usual,
  ...Object.fromEntries(new URLSearchParams(preferredDeal(game))),
});

/** The parameters that a game's New game button uses. @param {string} game */
export const preferredDeal = (game) => `${settings.deals[game] ?? ""}`;
