// A page's archive, and the module that it runs on.

import init, { summarize } from "../../pkg/archive/archive.js";
import { fetched } from "../lazy.js";
import { createArchive } from "./archive.js";

/** @import { Page, Status } from "../types.js" */
/** @import { Archive } from "./archive.js" */
/** @import { Listed } from "./summaries.js" */

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Archive | undefined} */
let archive;

/** Fetches the archive's wasm, trying again if that failed before. */
export function loadArchiveModule() {
  loading ??= fetched(init()).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @template {Status} View @param {Page<View>} page */
export async function archiveOf({ setup, game, mirror }) {
  await loadArchiveModule();
  archive ??= createArchive(setup.name, game, mirror);
  return archive;
}

/** Files what is waiting. Whatever fails is tried again next time. @template {Status} View @param {Page<View>} page */
export const tidyUp = async (page) => (await archiveOf(page)).list();

/** A test for the game in play, which the archive may have had to file under another id. @template {Status} View @param {Page<View>} page */
export function isInPlay({ game }) {
  const own = summarize(game.save());
  return (/** @type {Listed} */ { fingerprint, playedAt, counts }) =>
    fingerprint === own.fingerprint && playedAt === own.playedAt && counts === own.counts;
}
