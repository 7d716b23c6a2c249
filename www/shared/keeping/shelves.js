// The two places where the archive can be, behind one interface: IndexedDB, or else local storage.

import { wrap } from "idb";
import { summarize } from "../../pkg/archive/archive.js";
import { database } from "./database.js";
import { bucketOf, pack, parseGameKey, unpack } from "./summaries.js";

/** @import { Entry, Summary } from "../../pkg/archive/archive.js" */
/** @import { Listed } from "./summaries.js" */

/**
 * @typedef {object} Access
 * @property {(key: string) => Promise<string | undefined>} get
 * @property {(key: string, text: string | undefined, summary?: Summary) => void} put No text removes the key.
 * @property {() => Promise<Entry[]>} [takeInbox]
 *
 * @typedef {object} Shelf
 * @property {boolean} isLocal
 * @property {<Result>(work: (access: Access) => Promise<Result>) => Promise<Result>} change
 *   All of it or none. `work` may wait for nothing but `access`.
 * @property {(key: string) => Promise<string | undefined>} get
 * @property {() => Promise<Entry[]>} inbox
 * @property {(game: string) => Promise<Listed[]>} list
 * @property {(prefix: string) => AsyncIterable<[key: string, text: string][]>} batches
 */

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

/** @param {import("idb").IDBPDatabase} connection @param {string} name */
const reading = (connection, name) => whileAwake(connection.transaction(name)).store;

/** @param {import("idb").IDBPDatabase} connection @returns {Shelf} */
const indexedShelf = (connection) => ({
  isLocal: false,
  async change(work) {
    // Strict, because a game leaves local storage on the word of this transaction.
    const transaction = connection.transaction(["texts", "summaries", "inbox"], "readwrite", { durability: "strict" });
    const [texts, summaries, inbox] = ["texts", "summaries", "inbox"].map((name) => transaction.objectStore(name));
    // A failed request aborts the transaction, and is reported once, by `done`.
    const quietly = (/** @type {Promise<unknown>} */ request) => request.catch(() => {});
    whileAwake(transaction);
    /** @type {Map<string, Map<number, Summary | undefined>>} */
    const changes = new Map();
    try {
      const result = await work({
        get: (key) => texts.get(key),
        put(key, text, summary) {
          quietly(text === undefined ? texts.delete(key) : texts.put(text, key));
          const place = parseGameKey(key);
          if (!place) return;
          const bucket = `${place.game} ${bucketOf(place.id)}`;
          changes.set(bucket, (changes.get(bucket) ?? new Map()).set(place.id, summary));
        },
        takeInbox: async () => (await Promise.all([inbox.getAll(), inbox.clear()]))[0],
      });
      for (const [bucket, changed] of changes) {
        const stored = await summaries.get(bucket);
        const games = stored ? unpack(stored).filter(({ id }) => !changed.has(id)) : [];
        for (const [id, summary] of changed) if (summary) games.push({ ...summary, id });
        quietly(summaries.put(pack(games), bucket));
      }
      await transaction.done;
      return result;
    } catch (error) {
      abort(transaction);
      throw error;
    }
  },
  get: async (key) => reading(connection, "texts").get(key),
  inbox: async () => reading(connection, "inbox").getAll(),
  async list(game) {
    const buckets = await reading(connection, "summaries").getAll(IDBKeyRange.bound(`${game} `, `${game}!`));
    return buckets.reduce((games, bucket) => unpack(bucket, games), []);
  },
  async *batches(prefix) {
    for (let last = prefix; ; ) {
      const store = reading(connection, "texts");
      const range = IDBKeyRange.bound(last, `${prefix}\uffff`, true);
      const [keys, texts] = await Promise.all([store.getAllKeys(range, BATCH), store.getAll(range, BATCH)]);
      if (!keys.length) return;
      yield keys.map((key, index) => [`${key}`, texts[index]]);
      last = `${keys.at(-1)}`;
    }
  },
});

/** Even asking for `localStorage` can throw. @template Result @param {() => Result} read */
function unlessBlocked(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string | null | undefined} text */
const setLocal = (key, text) => (text == null ? localStorage.removeItem(key) : localStorage.setItem(key, text));

/** @type {Shelf} */
const localShelf = {
  isLocal: true,
  async change(work) {
    /** @type {[string, string | null][]} */
    const replaced = [];
    try {
      return await work({
        get: localShelf.get,
        put(key, text) {
          replaced.push([key, localStorage.getItem(key)]);
          setLocal(key, text);
        },
      });
    } catch (error) {
      for (const [key, text] of replaced.reverse()) unlessBlocked(() => setLocal(key, text));
      throw error;
    }
  },
  get: async (key) => unlessBlocked(() => localStorage.getItem(key)) ?? undefined,
  inbox: async () => [],
  async list(game) {
    return (unlessBlocked(() => Object.entries(localStorage)) ?? []).flatMap(([key, text]) => {
      const place = parseGameKey(key);
      const summary = place?.game === game ? unlessBlocked(() => summarize(text)) : undefined;
      return place && summary ? { ...summary, id: place.id } : [];
    });
  },
  async *batches(prefix) {
    // The game in play, and what format 1 stored, reach the archive as loose entries.
    const isFiled = (/** @type {string} */ key) => /^tilebox:v2:(?!\w+:(playing|journal|adopted)$)/.test(key);
    const entries = unlessBlocked(() => Object.entries(localStorage)) ?? [];
    yield entries.filter(([key]) => key.startsWith(prefix) && isFiled(key));
  },
};

export const openShelf = () =>
  database().then(
    (connection) => indexedShelf(wrap(connection)),
    () => localShelf,
  );
