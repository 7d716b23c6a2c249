// Cuts an embedded page off from every other. All that a page keeps or hears goes through these few
// globals, so with stand-ins for them no other code has to know that it is embedded.

/** Like the browser's own, it has its entries as its only properties. */
const storageInMemory = () =>
  Object.create({
    /** @this {Record<string, string>} @param {string} key */
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    /** @this {Record<string, string>} @param {string} key @param {string} text */
    setItem(key, text) {
      this[key] = text;
    },
    /** @this {Record<string, string>} @param {string} key */
    removeItem(key) {
      delete this[key];
    },
  });

export function isolate() {
  const frame = Math.random();
  Object.defineProperties(window, {
    localStorage: { value: storageInMemory() },
    sessionStorage: { value: storageInMemory() },
    // The archive then falls back on local storage.
    indexedDB: { value: undefined },
    BroadcastChannel: {
      value: class extends BroadcastChannel {
        constructor(/** @type {string} */ name) {
          super(`${name} ${frame}`);
        }
      },
    },
  });
  addEventListener("storage", (event) => event.stopImmediatePropagation());
}
