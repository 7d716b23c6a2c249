// Puts texts on a shelf by the rules in src/archive, which never let one replace another that it does not hold.

import { file } from "../../pkg/archive/archive.js";

/** @import { Access } from "./shelves.js" */

/**
 * @param {Access} access @param {{ key: string, text: string }[]} entries @param {boolean} [isImport]
 * @returns {Promise<("known" | "changed" | "added")[]>} what became of each
 */
export async function fileAll(access, entries, isImport) {
  // Asking for all at once saves a round trip for each.
  const found = await Promise.all(entries.map(({ key }) => access.get(key)));
  const stored = new Map(entries.map(({ key }, index) => [key, found[index]]));
  /** @type {("known" | "changed" | "added")[]} */
  const outcomes = [];
  for (let { key, text } of entries) {
    for (;;) {
      const { filing, summary } = file(key, stored.has(key) ? stored.get(key) : await access.get(key), text, isImport);
      if (filing.kind === "elsewhere") {
        key = filing.key;
        continue;
      }
      if (filing.kind === "write") {
        access.put(key, filing.text, summary);
        stored.set(key, filing.text);
      }
      outcomes.push(filing.kind === "known" ? "known" : filing.added ? "added" : "changed");
      break;
    }
  }
  return outcomes;
}
