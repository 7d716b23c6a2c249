// The review on the analysis page: its progress, then its story and what to do next.

import { button, el } from "../dom.js";
import { t } from "../strings.js";
import { reviewKey, storedReview, storeReview } from "./stored.js";

/** @import { Status } from "../types.js" */
/** @import { Analyst, Desk, Report } from "./types.js" */

/**
 * @template {Status} View
 * @param {HTMLElement} place where the progress is shown @param {Analyst<View>} analyst @param {Desk<View>} desk @param {View} last
 * @param {(found: Report, isWhole: boolean) => void} onFound
 * @returns {Promise<void>}
 */
export async function runReview(place, analyst, desk, last, onFound) {
  const { page, save, signal } = desk;
  const progress = el("progress", { value: 0 });
  place.replaceChildren(el("label", {}, t("Reviewing the game…"), progress));

  /** @param {number} share @param {Report} [found] */
  function onProgress(share, found) {
    progress.value = share;
    if (found && !signal.aborted) onFound(found, false);
  }

  const key = reviewKey(page.setup.name, save, last.cursor);
  const stored = await storedReview(key, analyst.version);
  if (signal.aborted) return;
  const found = stored ?? (await analyst.review(save, signal, onProgress, last));
  if (signal.aborted) return;
  if (!found)
    return place.replaceChildren(
      el("p", {}, t("The review did not finish.")),
      button([t("Try again"), () => runReview(place, analyst, desk, last, onFound)]),
    );
  if (!stored) storeReview(key, found);
  onFound(found, true);
}
