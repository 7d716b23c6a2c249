// Moves the archive's texts in and out of IndexedDB. Every rule about them is in src/archive.

import { wrap } from "idb";
import { database } from "./database.js";
import { bucketOf, pack, unpack } from "./summaries.js";

/** @import { Change, Entry, Listed as Line } from "../../pkg/archive/archive.js" */
/** @import { Listed } from "./summaries.js" */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Writing */

const BATCH = 1000;

/** @param {{ abort(): void }} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself.
  }
}

/**
 * Gives a transaction up if the page is frozen for Back, as it would hold up every other page until then.
 * @template {{ abort(): void, done: Promise<void> }} Transaction @param {Transaction} transaction
 */
function whileAwake(transaction) {
  const giveUp = (/** @type {PageTransitionEvent} */ { persisted }) => persisted && abort(transaction);
  const forget = () => removeEventListener("pagehide", giveUp);
  addEventListener("pagehide", giveUp);
  transaction.done.then(forget, forget);
  return transaction;
}

/** @param {Writing} transaction @param {Change[]} changes */
async function writeTexts(transaction, changes) {
  const texts = transaction.objectStore("texts");
  for (let done = 0; done < changes.length; done += BATCH) {
    const batch = changes.slice(done, done + BATCH);
    const now = await Promise.all(batch.map(({ key }) => texts.get(key)));
    if (batch.some(({ was }, index) => was !== now[index])) throw new Error("Another tab wrote first.");
    await Promise.all(
      batch.map(async ({ key, text }) => (text === undefined ? texts.delete(key) : texts.put(text, key))),
    );
  }
}

/** @param {Writing} transaction @param {Line[]} lines */
async function writeIndex(transaction, lines) {
  const summaries = transaction.objectStore("summaries");
  /** @type {Map<string, Map<number, Line["summary"]>>} */
  const buckets = new Map();
  for (const { game, id, summary } of lines) {
    const bucket = `${game} ${bucketOf(id)}`;
    buckets.set(bucket, (buckets.get(bucket) ?? new Map()).set(id, summary));
  }
  for (const [bucket, changed] of buckets) {
    const stored = await summaries.get(bucket);
    const games = stored ? unpack(stored).filter(({ id }) => !changed.has(id)) : [];
    for (const [id, summary] of changed) if (summary) games.push({ ...summary, id });
    await summaries.put(pack(games), bucket);
  }
}

/** A tab may have backed up again since, and that stays. @param {Writing} transaction @param {Entry[]} filed */
async function clearInbox(transaction, filed) {
  const texts = new Set(filed.map(({ text }) => text));
  for await (const cursor of transaction.objectStore("inbox")) if (texts.has(cursor.value.text)) await cursor.delete();
}

/** The database for one piece of work. It notes whether a failure was one to read. */
export function openTexts() {
  /** @template Result @param {string} name @param {(store: import("idb").IDBPObjectStore) => Promise<Result>} read */
  async function reading(name, read) {
    try {
      return await read(/** @type {never} */ (whileAwake(wrap(await database()).transaction(name)).store));
    } catch (error) {
      texts.isUnreadable = true;
      throw Object.assign(new Error(`${error}`), { kind: "storage" });
    }
  }

  const texts = {
    isUnreadable: false,
    /** @param {string[]} keys @returns {Promise<(string | undefined)[]>} */
    get: (keys) => reading("texts", (store) => Promise.all(keys.map((key) => store.get(key)))),
    /** @returns {Promise<Entry[]>} */
    inbox: () => reading("inbox", (store) => store.getAll()),
    /** @param {string} prefix @param {string} after */
    batch: (prefix, after) =>
      reading("texts", async (store) => {
        const range = IDBKeyRange.bound(after, `${prefix}\uffff`, true);
        const [keys, found] = await Promise.all([store.getAllKeys(range, BATCH), store.getAll(range, BATCH)]);
        return keys.map((key, index) => ({ key: `${key}`, text: found[index] }));
      }),
    /** @param {string} game @returns {Promise<Listed[]>} */
    list: (game) =>
      reading("summaries", async (store) =>
        (await store.getAll(IDBKeyRange.bound(`${game} `, `${game}!`))).reduce((all, part) => unpack(part, all), []),
      ),
    /** @param {Change[]} changes @param {Entry[]} filed */
    async write(changes, filed) {
      // Strict, because a game leaves local storage on the word of this transaction.
      const transaction = whileAwake(
        wrap(await database()).transaction(["texts", "summaries", "inbox"], "readwrite", { durability: "strict" }),
      );
      try {
        await writeTexts(transaction, changes);
        await writeIndex(
          transaction,
          changes.flatMap(({ listed }) => listed ?? []),
        );
        await clearInbox(transaction, filed);
        await transaction.done;
      } catch (error) {
        abort(transaction);
        throw error;
      }
    },
  };
  return texts;
}

/** @typedef {ReturnType<typeof openTexts>} Texts */
