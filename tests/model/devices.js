// The two stores of a browser, in memory, with switches that make them fail.

import "fake-indexeddb/auto";

/** Local storage. Its texts are its own enumerable properties, as in a browser. */
export class Storage {
  #limits;

  /** `limits` is shared by copies, and has `quota` in characters and `unreadable`. */
  constructor(limits, texts = {}) {
    this.#limits = limits;
    Object.assign(this, texts);
  }

  getItem(key) {
    if (this.#limits.unreadable) throw new DOMException("denied", "SecurityError");
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = text.length - (this[key]?.length ?? 0);
    if (growth > 0 && sizeOf(this) + growth > this.#limits.quota) throw new DOMException("full", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export const sizeOf = (storage) => Object.values(storage).reduce((size, text) => size + text.length, 0);

// No page here is frozen for Back.
Object.assign(globalThis, { addEventListener() {}, removeEventListener() {} });

/** `writesLeft` more IndexedDB writes succeed; each one after that aborts its transaction. */
export const disk = { writesLeft: Number.POSITIVE_INFINITY };

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
  const request = put.apply(this, values);
  if (disk.writesLeft-- <= 0) this.transaction.abort();
  return request;
};

const factory = indexedDB;

/** Starts again with no database, in a browser that has IndexedDB or has not. */
export async function resetDatabase(isAvailable) {
  await new Promise((done) => Object.assign(factory.deleteDatabase("tilebox"), { onsuccess: done }));
  globalThis.indexedDB = isAvailable ? factory : undefined;
}
