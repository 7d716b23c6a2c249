// Export to a file, and import from one.

import { el } from "../dom.js";
import { labelledButton } from "../icons.js";
import { exportAll, importFile, MOST_IMPORT_MB } from "../keeping/transfer.js";
import { reporting } from "../lazy.js";
import { notify } from "../messages.js";
import { applySettings, loadSettings, SETTINGS_KEY } from "../settings.js";
import { t } from "../strings.js";
import { buttonRow } from "./fields.js";
import { redrawScreens } from "./screens.js";

/** @import { Archive } from "../keeping/archive.js" */
/** @import { Page, Status } from "../types.js" */

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} use */
export function filePicker(label, use) {
  const picker = el("input", { type: "file", hidden: true });
  picker.onchange = reporting(() => {
    const file = picker.files?.[0];
    // So that choosing the same file again counts as a change.
    picker.value = "";
    return file && use(file);
  });
  return [labelledButton([label, () => picker.click()], "upload"), picker];
}

/** A file brings settings only to a browser that has none. @param {string} text */
async function adoptSettings(text) {
  try {
    if (localStorage.getItem(SETTINGS_KEY) !== null) return;
    localStorage.setItem(SETTINGS_KEY, text);
  } catch {
    return;
  }
  loadSettings();
  await applySettings();
}

/** @template {Status} View @param {Page<View>} page @param {Archive} archive @param {() => Promise<unknown>} onImported */
export function transferButtons(page, archive, onImported) {
  const save = async () => download(await exportAll(archive), `tilebox-${new Date().toLocaleDateString("sv")}.txt`);

  /** @param {File} file */
  async function load(file) {
    if (file.size > MOST_IMPORT_MB * 2 ** 20)
      return notify(t("The file is too large. An import can be at most {0} MB.", MOST_IMPORT_MB));
    const onProgress = (/** @type {number} */ share) => notify(t("Importing… {0}%", Math.floor(100 * share)));
    const { added, known, settings } = await importFile(archive, file, onProgress);
    if (settings) await adoptSettings(settings);
    new BroadcastChannel("tilebox").postMessage("imported");
    await page.recover();
    page.refresh();
    await onImported();
    redrawScreens();
    notify(t("Imported {0|game|games}. Already here: {1}.", added, known));
  }

  return buttonRow(labelledButton([t("Export all"), reporting(save)], "download"), ...filePicker(t("Import"), load));
}
