// Finished reviews, so that a game opens with its story at once. They can always be made again, so
// they are kept apart from the archive, are not exported, and the oldest give way.

import { openDB } from "idb";
import { summarize } from "../../pkg/archive/archive.js";

/** @import { Report } from "./types.js" */

const MOST_KEPT = 500;

/** @template Result @param {(reviews: import("idb").IDBPDatabase) => Promise<Result>} work */
async function withReviews(work) {
  let reviews;
  try {
    reviews = await openDB("tilebox-reviews", 1, {
      upgrade: (made) => void made.createObjectStore("reviews").createIndex("age", "storedAt"),
    });
    return await work(reviews);
  } catch {
    // Without storage, a review is made each time.
    return undefined;
  } finally {
    reviews?.close();
  }
}

/** @param {string} game @param {string} save @param {number} moves */
export const reviewKey = (game, save, moves) => `${game} ${summarize(save).fingerprint} ${moves}`;

/** @param {string} key @param {number} version the coach's @returns {Promise<Report | undefined>} */
export async function storedReview(key, version) {
  const stored = await withReviews((reviews) => reviews.get("reviews", key));
  return stored?.found.version === version ? stored.found : undefined;
}

/** @param {string} key @param {Report} found */
export const storeReview = (key, found) =>
  withReviews(async (reviews) => {
    await reviews.put("reviews", { found, storedAt: Date.now() }, key);
    const oldestFirst = await reviews.getAllKeysFromIndex("reviews", "age");
    for (const old of oldestFirst.slice(0, -MOST_KEPT)) await reviews.delete("reviews", old);
  });
