// The whole archive to a file, and a file into the archive.

import { ExportReader, ExportWriter } from "../../pkg/archive/archive.js";
import { fileAll } from "./filing.js";
import { parseGameKey } from "./summaries.js";

/** @import { Entry, Imported } from "../../pkg/archive/archive.js" */
/** @import { Archive } from "./archive.js" */

/** An import is held in memory, so that it can be merged in one transaction. */
export const MOST_IMPORT_MB = 1024;
const PIECE_BYTES = 1 << 18;

/** @param {AsyncIterable<[key: string, text: string][]> | [key: string, text: string][][]} batches */
export async function exportFile(batches) {
  const writer = new ExportWriter();
  /** @type {BlobPart[]} */
  const parts = [writer.heading()];
  for await (const batch of batches)
    parts.push(new Blob([batch.map(([key, text]) => writer.entry(key, text)).join("")]));
  parts.push(writer.finish());
  writer.free();
  return new Blob(parts, { type: "text/plain" });
}

/** Everything that all three games have stored. @param {Archive} archive */
export const exportAll = (archive) =>
  archive.use(({ shelf, loose }) => {
    // Which game is in play is each browser's own business.
    const isWanted = (/** @type {[string, string]} */ [key]) =>
      !loose.has(key) && !/^tilebox:v2:\w+:playing$/.test(key);
    async function* batches() {
      for await (const batch of shelf.batches("tilebox:")) yield batch.filter(isWanted);
      yield [...loose].map(([key, { text }]) => /** @type {[string, string]} */ ([key, text]));
    }
    return exportFile(batches());
  });

/**
 * Merges an exported file: all of it, or on an error none.
 * @param {Archive} archive @param {Blob} file @param {(share: number) => void} [onProgress]
 * @returns {Promise<Imported & { settings?: string }>}
 */
export async function importFile(archive, file, onProgress) {
  const reader = new ExportReader();
  try {
    // Any other kind of file is refused by its first piece, before the rest is read.
    const first = reader.read(new Uint8Array(await file.slice(0, PIECE_BYTES).arrayBuffer()));
    const rest = new Uint8Array(await file.slice(PIECE_BYTES).arrayBuffer());
    return await archive.use(({ shelf }) =>
      shelf.change(async (access) => {
        /** @type {Imported & { settings?: string }} */
        const imported = { added: 0, known: 0 };
        const take = async (/** @type {Entry[]} */ all) => {
          imported.settings ??= all.find(({ key }) => key === "tilebox:settings")?.text;
          const entries = all.filter(({ key }) => key !== "tilebox:settings");
          for (const [index, outcome] of (await fileAll(access, entries, true)).entries())
            if (parseGameKey(entries[index].key)) imported[outcome === "added" ? "added" : "known"]++;
        };
        await take(first);
        for (let at = 0; at < rest.length; at += PIECE_BYTES) {
          await take(reader.read(rest.subarray(at, at + PIECE_BYTES)));
          onProgress?.(at / rest.length);
        }
        reader.finish();
        return imported;
      }),
    );
  } finally {
    reader.free();
  }
}
