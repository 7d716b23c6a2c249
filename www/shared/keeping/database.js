// Opens the IndexedDB database. It is part of the first load, so it uses no library.

/** `texts` is the archive, `summaries` its index, and `inbox` what tabs have backed up but not yet filed. */
const STORES = ["texts", "summaries", "inbox"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

export const forgetDatabase = () => {
  opening = undefined;
};

/** The connection, made again after the browser has closed or refused it. */
export function database() {
  if (opening) return opening;
  opening = new Promise((resolve, reject) => {
    const request = indexedDB.open("tilebox");
    request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const connection = request.result;
      connection.onclose = forgetDatabase;
      connection.onversionchange = () => [connection.close(), forgetDatabase()];
      resolve(connection);
    };
  });
  opening.catch(forgetDatabase);
  return opening;
}

/** The key of something that a game stores. @param {string} game @param {string} what */
export const keyOf = (game, what) => `tilebox:v2:${game}:${what}`;
