// The settings screen.

import { applySettings, changeSettings, settings } from "../settings.js";
import { LANGUAGES, t } from "../strings.js";
import { choice, showDialog, toggle } from "./dialog.js";

/** @import { GameDetails, Page, Status } from "../types.js" */

/** Each language under its own name for itself. @param {string} code @returns {[string, string]} */
const languageOption = (code) => [code, new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code];

/** For the games that are played with direction keys. */
export const moveOnPressToggle = () =>
  toggle(t("Move on key press, not on release"), settings.moveOnPress, (moveOnPress) =>
    changeSettings({ moveOnPress }),
  );

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details @param {() => void} back
 */
export function showSettings(page, details, back) {
  /** @param {string} theme */
  function setTheme(theme) {
    changeSettings({ theme });
    applySettings();
  }

  /** @param {string} language */
  async function switchLanguage(language) {
    changeSettings({ language });
    await applySettings();
    page.refresh();
    if (!leaving.aborted) showSettings(page, details, back).querySelector("select")?.focus();
  }

  const languages = choice(
    t("Language"),
    [["auto", t("Automatic")], ...LANGUAGES.map(languageOption)],
    settings.language,
    switchLanguage,
  );
  const themes = choice(
    t("Theme"),
    [
      ["auto", t("Automatic")],
      ["light", t("Light")],
      ["dark", t("Dark")],
    ],
    settings.theme,
    setTheme,
  );
  const leaving = showDialog(t("Settings"), [themes, languages, ...details.settings(page)], back);
  return languages;
}
