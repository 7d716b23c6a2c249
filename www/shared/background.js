// All that starts once the game can be played: endings, the archive's tidying, and offline play.

import { watchArrivals } from "./analysis/arrivals.js";
import { watchEndings } from "./endings/endings.js";
import { lazily } from "./lazy.js";
import { notify } from "./messages.js";
import { isEmbedded, workers } from "./offline.js";
import { t } from "./strings.js";

/** @import { Moments, Page, Status } from "./types.js" */

const TIDY_AFTER_MS = 1500;
/** With this many moves played, there is something to lose. */
const MOVES_WORTH_KEEPING = 20;

/** @template {Status} View @param {Page<View>} page */
function keepTidy(page) {
  let timer = 0;
  const tidySoon = () => {
    clearTimeout(timer);
    const tidy = () =>
      import("./keeping/page-archive.js").then(
        ({ tidyUp }) => tidyUp(page),
        () => {},
      );
    // Without IndexedDB there is nowhere to move anything to.
    if (page.mirror.isWorking) timer = setTimeout(tidy, TIDY_AFTER_MS);
  };
  tidySoon();
  let hasAsked = false;
  page.onChange((before) => {
    if (before.id !== page.view.id) tidySoon();
    if (hasAsked || !page.view.counts || !(page.view.length >= MOVES_WORTH_KEEPING || page.view.over)) return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
  // Another tab has imported a file.
  new BroadcastChannel("tilebox").onmessage = page.recover;
}

/** @template {Status} View @param {Page<View>} page @param {Moments<View>} moments @param {boolean} settingsWereReadable */
export function runInBackground(page, moments, settingsWereReadable) {
  if (!settingsWereReadable) notify(t("Your settings could not be read. They are kept, and the defaults are in use."));
  // With no past games to compare with, everything would be a record.
  if (isEmbedded) return watchEndings(page, { ...moments, feat: () => undefined });
  watchEndings(page, moments);
  watchArrivals(page);
  keepTidy(page);
  // The page was reloaded with a screen open.
  if (history.state?.depth) lazily(import("./links.js"), ({ reopenScreen }) => reopenScreen(page));
  // Where it is refused, as in some private windows, the game still plays online.
  workers?.register("service-worker.js").catch(() => {});
}
