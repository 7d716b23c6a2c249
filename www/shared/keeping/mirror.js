// A second copy of the game in play, in IndexedDB. Browsers write local storage to disk up to a
// minute late, so without this a killed browser would lose that minute.

import { database, forgetDatabase, keyOf } from "./database.js";

/** @import { Entry, SharedGame, Status } from "../types.js" */

const PAUSE_MS = 700;
/** A backup is the game in play and the records, and then the games that were left. */
const BEFORE_LEFT = 2;

/**
 * Left to commit by itself, it would wait for this page. WebKit freezes a page that is left, to have it ready
 * for Back, and every other page would then wait for ever.
 * @param {IDBTransaction} transaction
 */
const finished = (transaction) =>
  new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }).commit());

/**
 * @param {string} name @param {SharedGame<Status>} game
 * @param {() => void} onChange called when the mirror starts or stops working
 */
export function createMirror(name, game, onChange) {
  // Each tab writes under its own keys, so that none can overwrite another's moves.
  const tab = Math.random();
  let serial = BEFORE_LEFT;
  const placeOf = (/** @type {number} */ index) => (index < BEFORE_LEFT ? index : serial++);
  let writing = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  async function write() {
    const wasWorking = mirror.isWorking;
    let connection;
    try {
      connection = await database();
      const transaction = connection.transaction("inbox", "readwrite");
      const entries = game.backup();
      for (const [index, entry] of entries.entries())
        transaction.objectStore("inbox").put(entry, [name, tab, placeOf(index)]);
      await finished(transaction);
      game.backedUp(entries.length - BEFORE_LEFT);
      mirror.isWorking = true;
    } catch {
      mirror.isWorking = false;
      forgetDatabase();
      try {
        // Local storage has no locks, so another tab may have written over this one's moves.
        for (const [index, { key, text }] of game.backup().entries())
          localStorage.setItem(keyOf(name, `spare:${tab}-${placeOf(index)}`), `${key} ${text}`);
      } catch {
        // The page says if the game is not being saved.
      }
      // With no database to try again, local storage will have to do.
      if (!connection && game.view().saved) game.backedUp(2 ** 30);
    }
    if (mirror.isWorking !== wasWorking) onChange();
  }

  /** @param {string[]} keys @param {boolean} [withInbox] */
  async function recoverFrom(keys, withInbox) {
    const transaction = (await database()).transaction(["texts", "inbox"]);
    const texts = keys.map((key) => transaction.objectStore("texts").get(key));
    const inbox = withInbox && transaction.objectStore("inbox").getAll(IDBKeyRange.bound([name], [name, []]));
    await finished(transaction);
    /** @type {Entry[]} */
    const entries = [...keys.map((key, index) => ({ key, text: texts[index].result })), ...(inbox ? inbox.result : [])];
    for (const { key, text } of entries) {
      try {
        if (text) game.recover(key, text);
      } catch {
        // It stays where it is, and the archive keeps it aside.
      }
    }
  }

  const mirror = {
    isWorking: true,
    /** Writes now. */
    flush() {
      clearTimeout(timer);
      timer = undefined;
      writing = writing.then(write);
      return writing;
    },
    /** Writes soon. */
    schedule() {
      timer ??= setTimeout(mirror.flush, PAUSE_MS);
    },
    /** Gives the game whatever the database knows that it does not. */
    async recover() {
      try {
        await recoverFrom([keyOf(name, "records"), keyOf(name, "playing")], true);
        await recoverFrom([keyOf(name, `game:${game.view().id}`)]);
      } catch {
        mirror.isWorking = false;
      }
    },
  };
  return mirror;
}

/** @typedef {ReturnType<typeof createMirror>} Mirror */
