// What the player has practised in this page's game. A change goes to local storage at once, since
// only that is synchronous, and from there into the archive.

import { Progress } from "../../pkg/archive/archive.js";
import { keyOf } from "../keeping/database.js";
import { archiveOf } from "../keeping/page-archive.js";
import { notify } from "../messages.js";
import { t } from "../strings.js";

/** @import { Page, Status } from "../types.js" */

/** It outlives the screens, so that practice goes on where nothing can be stored. @type {Progress | undefined} */
let own;
/** The changes that the archive has not said that it has. */
let unfiled = "";
let hasWarned = false;

/** Takes in a stored copy, and returns the kind of error if it cannot. @param {Progress} progress @param {() => string | null | undefined} read */
function takeIn(progress, read) {
  try {
    const text = read();
    if (text) progress.merge(text);
  } catch (error) {
    return Object(error).kind;
  }
}

/** Adds changes to the journal. Returns whether it could, and any damaged text that was in its place. @param {string} key @param {Progress} changes */
function journal(key, changes) {
  try {
    const before = localStorage.getItem(key);
    const trouble = takeIn(changes, () => before);
    if (trouble === "newer") return { isKept: false };
    localStorage.setItem(key, changes.encode());
    return { isKept: true, damaged: trouble && before };
  } catch {
    return { isKept: false };
  }
}

/** @template {Status} View @param {Page<View>} page */
export async function openNotebook(page) {
  const [archive, key] = [await archiveOf(page), keyOf(page.setup.name, "practice")];
  own ??= new Progress();
  const progress = own;
  let isNewer = false;
  const readJournal = () => takeIn(progress, () => localStorage.getItem(key));

  async function refresh() {
    // The journal first, since another tab may move it into the archive meanwhile.
    const trouble = readJournal();
    const stored = await archive.get(key).catch(() => undefined);
    isNewer = [trouble, takeIn(progress, () => stored)].includes("newer");
  }

  /** @param {string} text */
  async function store(text) {
    const changes = new Progress(text);
    takeIn(changes, () => unfiled);
    const offered = changes.encode();
    unfiled = offered;
    const { isKept, damaged } = journal(key, changes);
    changes.free();
    const isArchived = await (!isNewer && archive.keep(key, offered));
    if (isArchived && unfiled === offered) unfiled = "";
    // Offered over a sound copy, a damaged one is kept aside.
    if (damaged) await archive.keep(key, damaged);
    if (isArchived || (isKept && !isNewer) || hasWarned) return;
    hasWarned = true;
    notify(t("Your practice is not being saved. Storage may be blocked or full, or the page may need a reload."));
  }

  await refresh();
  return {
    /** For reading. Changes go through `note`. */
    progress,
    /** @template Result @param {(progress: Progress) => Result} change */
    note(change) {
      readJournal();
      const [result, changes] = [change(progress), progress.takeChanges()];
      if (changes) store(changes);
      return result;
    },
    /** Calls `follow` when another tab may have changed something. @param {() => unknown} follow @param {AbortSignal} signal */
    watch(follow, signal) {
      const onStorage = (/** @type {StorageEvent} */ event) =>
        event.key === key && [takeIn(progress, () => event.newValue ?? event.oldValue), follow()];
      addEventListener("storage", onStorage, { signal });
      document.addEventListener("visibilitychange", () => document.hidden || refresh().then(follow), { signal });
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openNotebook>>} Notebook */
