// What the player has practised in this page's game, kept in the archive.

import { Progress } from "../../pkg/archive/archive.js";
import { keyOf } from "../keeping/database.js";
import { archiveOf } from "../keeping/page-archive.js";
import { notify } from "../messages.js";
import { t } from "../strings.js";

/** @import { Page, Status } from "../types.js" */

/** It outlives the screens, so that practice goes on where nothing can be stored. @type {Progress | undefined} */
let own;
let hasWarned = false;

/** Takes in a stored copy. @param {Progress} progress @param {string | undefined} text */
function takeIn(progress, text) {
  try {
    if (text) progress.merge(text);
    return "read";
  } catch (error) {
    return /newer Tilebox/.test(Object(error).template) ? "newer" : "damaged";
  }
}

/** @template {Status} View @param {Page<View>} page */
export async function openNotebook(page) {
  const [archive, key] = [await archiveOf(page), keyOf(page.setup.name, "practice")];
  own ??= new Progress();
  const progress = own;
  const stored = archive.get(key);
  takeIn(progress, await stored.catch(() => undefined));
  return {
    view: () => progress.view(),
    level: (/** @type {string} */ theme) => progress.level(theme),
    /** Makes a change at once, and resolves when it is stored. @param {(progress: Progress) => unknown} change */
    async note(change) {
      change(progress);
      const saving = archive.keep(key, progress.encode());
      if ((await saving.catch(() => false)) || hasWarned) return;
      hasWarned = true;
      notify(t("Your practice is not being saved. Storage may be blocked or full, or the page may need a reload."));
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openNotebook>>} Notebook */
