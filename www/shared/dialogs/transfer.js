// Export to a file, and import from one.

import { button, el } from "../dom.js";
import { notify } from "../messages.js";
import { applySettings, loadSettings } from "../settings.js";
import { explain, t } from "../strings.js";
import { buttonRow } from "./dialog.js";

/** @import { Page, Status } from "../types.js" */

/**
 * @template {Status} View
 * @param {Page<View>} page @param {() => void} onImported
 */
export function transferButtons(page, onImported) {
  function download() {
    const href = URL.createObjectURL(new Blob([page.game.exportAll()], { type: "text/plain" }));
    el("a", { href, download: `tilebox-${new Date().toLocaleDateString("sv")}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const picker = el("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      page.game.checkImportSize(file.size);
      const { added, known } = page.game.importAll(new Uint8Array(await file.arrayBuffer()));
      loadSettings();
      await applySettings();
      page.refresh();
      onImported();
      notify(t("Imported {0|game|games}. Already here: {1}.", added, known));
    } catch (error) {
      notify(explain(error));
    }
    // So that choosing the same file again counts as a change.
    picker.value = "";
  };

  return buttonRow(button([t("Export all"), download]), button([t("Import"), () => picker.click()]), picker);
}
