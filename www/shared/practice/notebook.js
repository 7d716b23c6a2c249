// What the player has practised in this page's game, kept in the archive.

import { Progress } from "../../pkg/archive/archive.js";
import { keyOf } from "../keeping/database.js";
import { fileAll } from "../keeping/filing.js";
import { archiveOf } from "../keeping/page-archive.js";
import { notify } from "../messages.js";
import { t } from "../strings.js";

/** @import { Access } from "../keeping/shelves.js" */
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

/** Reading and writing in one transaction keeps what another tab has stored. @param {Access} access @param {string} key @param {Progress} progress */
async function write(access, key, progress) {
  const stored = await access.get(key);
  const outcome = takeIn(progress, stored);
  if (outcome === "newer") return false;
  access.put(key, progress.encode());
  // Offered over a sound copy, a damaged one is kept aside.
  if (stored && outcome === "damaged") await fileAll(access, [{ key, text: stored }]);
  return true;
}

/** @template {Status} View @param {Page<View>} page */
export async function openNotebook(page) {
  const [archive, key] = [await archiveOf(page), keyOf(page.setup.name, "practice")];
  own ??= new Progress();
  const progress = own;
  const stored = archive.use(async ({ shelf, loose }) => loose.get(key)?.text ?? shelf.get(key));
  takeIn(progress, await stored.catch(() => undefined));
  return {
    view: () => progress.view(),
    level: (/** @type {string} */ theme) => progress.level(theme),
    /** Makes a change at once, and resolves when it is stored. @param {(progress: Progress) => unknown} change */
    async note(change) {
      change(progress);
      const saving = archive.use(({ shelf }) => shelf.change((access) => write(access, key, progress)));
      if ((await saving.catch(() => false)) || hasWarned) return;
      hasWarned = true;
      notify(t("Your practice is not being saved. Storage may be blocked or full, or the page may need a reload."));
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openNotebook>>} Notebook */
