// Every game that is not in play. Games reach local storage and the inbox first, and are collected
// from there; the same step moves over what the first release stored.

import { localEntries, unwrapped, withCoach, withDeleted } from "../../pkg/archive/archive.js";
import { keyOf } from "./database.js";
import { fileAll } from "./filing.js";
import { openShelf } from "./shelves.js";
import { parseGameKey } from "./summaries.js";

/** @import { Entry, Summary } from "../../pkg/archive/archive.js" */
/** @import { SharedGame, Status } from "../types.js" */
/** @import { Mirror } from "./mirror.js" */
/** @import { Access, Shelf } from "./shelves.js" */
/** @import { Listed } from "./summaries.js" */

/**
 * The shelf, and over it whatever could not be put there or belongs in local storage.
 * @typedef {{ shelf: Shelf, loose: Map<string, { text: string, summary?: Summary }> }} Contents
 */

export const BIN_DAYS = 30;
/** Small enough that an interrupted move has not much to do again, and that play goes on between batches. */
const BATCH = 200;

const belongsOnShelf = (/** @type {Entry} */ { key }) => /^tilebox:v2:\w+:(game:\d+|records|practice)$/.test(key);

/** Moves entries to the shelf. A game leaves local storage only once its copy has been read back. @param {Shelf} shelf @param {Entry[]} entries */
async function moveOver(shelf, entries) {
  await shelf.change((access) => fileAll(access, entries));
  const leaving = entries.filter(({ source }) => source);
  const outcomes = await fileAll({ get: shelf.get, put() {} }, leaving);
  for (const [index, { source: [key, text] = ["", ""] }] of leaving.entries())
    if (outcomes[index] === "known" && localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** @param {Access} access */
async function emptyInbox(access) {
  const entries = (await access.takeInbox?.()) ?? [];
  await fileAll(access, [...entries, ...entries.map(({ key, text }) => unwrapped(key, text))]);
}

/** @param {string} name @param {SharedGame<Status>} game @param {Mirror} mirror */
export function createArchive(name, game, mirror) {
  const gameKey = (/** @type {number} */ id) => keyOf(name, `game:${id}`);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** @type {Contents | undefined} */
  let latest;
  /** What no store would take. @type {Map<string, string>} */
  const held = new Map();

  /** @returns {Promise<Contents>} */
  async function collect() {
    const [shelf] = await Promise.all([openShelf(), mirror.flush()]);
    let entries = localEntries();
    try {
      if (!shelf.isLocal) {
        await shelf.change(emptyInbox);
        const moving = entries.filter(belongsOnShelf);
        for (let done = 0; done < moving.length; done += BATCH) await moveOver(shelf, moving.slice(done, done + BATCH));
        entries = entries.filter((entry) => !belongsOnShelf(entry));
      }
    } catch {
      // They stay where they are, and are listed and exported from there.
      entries.push(...(await shelf.inbox()));
    }
    /** @type {Contents["loose"]} */
    const loose = new Map();
    const overlay = {
      get: async (/** @type {string} */ key) =>
        loose.get(key)?.text ?? (isShelfKey(shelf, key) ? shelf.get(key) : undefined),
      /** @type {Access["put"]} */
      put: (key, text = "", summary) => void loose.set(key, { text, summary }),
    };
    await fileAll(
      overlay,
      [...entries, ...game.backup(), ...[...held].map(([key, text]) => ({ key, text }))].map(({ key, text }) =>
        unwrapped(key, text),
      ),
    );
    latest = { shelf, loose };
    return latest;
  }

  /** Runs `work` on up-to-date contents, after any earlier work. @template Result @param {(contents: Contents) => Promise<Result>} work */
  function use(work) {
    const result = queue.then(collect).then(work);
    queue = result.catch(() => {});
    return result;
  }

  /** @param {Contents} contents */
  async function listAll({ shelf, loose }) {
    const games = await shelf.list(name);
    const later = [...loose].flatMap(([key, { summary }]) => {
      const place = parseGameKey(key);
      return summary && place?.game === name ? { ...summary, id: place.id } : [];
    });
    const ids = new Set(later.map(({ id }) => id));
    return ids.size ? games.filter(({ id }) => !ids.has(id)).concat(later) : games;
  }

  /** Those of the games that are still as they were listed: another tab may have played one on. @param {Listed[]} games @param {Contents} contents */
  async function unchanged(games, contents) {
    const wanted = new Map(games.map(({ id, fingerprint }) => [id, fingerprint]));
    return (await listAll(contents)).filter(({ id, fingerprint }) => wanted.get(id) === fingerprint);
  }

  /** @param {Listed[]} games @param {Contents} contents */
  const purge = (games, { shelf }) =>
    shelf.change(async ({ put }) => {
      for (const { id } of games) {
        put(gameKey(id), undefined);
        // Without IndexedDB, a game of the first release is still under its own key.
        if (shelf.isLocal) put(gameKey(id).replace(":v2", ""), undefined);
      }
    });

  /** @param {Listed[]} listed @param {(text: string) => string} edit @param {Partial<Summary>} effect what that does to a summary */
  const editAll = (listed, edit, effect) =>
    use(async (contents) => {
      const games = await unchanged(listed, contents);
      await contents.shelf.change(async ({ get, put }) => {
        const texts = await Promise.all(
          games.map(({ id }) => contents.loose.get(gameKey(id))?.text ?? get(gameKey(id))),
        );
        for (const [index, game] of games.entries())
          if (texts[index]) put(gameKey(game.id), edit(texts[index]), { ...game, ...effect });
      });
    });

  /** @param {Listed[]} games @param {number} deletedAt */
  const setDeleted = (games, deletedAt) => editAll(games, (text) => withDeleted(text, deletedAt), { deletedAt });

  /** @param {string} key */
  async function get(key) {
    const { shelf, loose } = latest ?? (await use(async (contents) => contents));
    return loose.get(key)?.text ?? shelf.get(key);
  }

  return {
    use,
    get,
    /** Merges a text into the archive, and says whether it is stored. If not, exports still have it. @param {string} key @param {string} text */
    async keep(key, text) {
      held.set(key, text);
      const filing = use(({ shelf }) => shelf.change((access) => fileAll(access, [{ key, text }])));
      const isStored = await filing.then(Boolean, () => false);
      if (isStored && held.get(key) === text) held.delete(key);
      return isStored;
    },
    /** A game's save, as of the last listing. @param {number} id */
    read: (id) => get(gameKey(id)),
    /** Every game in no order, those in the bin too. It empties the bin of what has been there too long. */
    list: () =>
      use(async (contents) => {
        const games = await listAll(contents);
        const oldest = Date.now() - BIN_DAYS * 86_400_000;
        const isExpired = (/** @type {Listed} */ { deletedAt }) => deletedAt > 0 && deletedAt < oldest;
        const expired = games.filter(isExpired);
        if (!expired.length) return games;
        await purge(expired, contents).catch(() => {});
        return games.filter((listed) => !isExpired(listed));
      }),
    /** @param {Listed[]} games */
    bin: (games) => setDeleted(games, Date.now()),
    /** @param {Listed[]} games */
    restore: (games) => setDeleted(games, 0),
    /** Deletes games for good. @param {Listed[]} games */
    purge: (games) => use(async (contents) => purge(await unchanged(games, contents), contents)),
    /** @param {Listed} listed */
    markCoached: (listed) => editAll([listed], withCoach, { unaided: false }),
    /** How many texts could not be read, and are kept. */
    async countAside() {
      const { shelf, loose } = latest ?? (await use(async (contents) => contents));
      const keys = new Set([...loose.keys()].filter((key) => key.startsWith("tilebox:aside:")));
      for await (const batch of shelf.batches("tilebox:aside:")) for (const [key] of batch) keys.add(key);
      return keys.size;
    },
  };
}

/** In local storage, only the keys of format 2 are the shelf's own. @param {Shelf} shelf @param {string} key */
const isShelfKey = (shelf, key) => !shelf.isLocal || key.startsWith("tilebox:v2:");

/** @typedef {ReturnType<typeof createArchive>} Archive */
