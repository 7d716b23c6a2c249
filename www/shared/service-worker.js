// Serves the whole site from one cached version, so that old and new files never mix. A new
// version waits until no tab uses the old one, or until the only tab is loading and asks for it.

import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

/**
 * The part of a service worker's scope used here; its full types clash with the page's.
 * @typedef {{ waitUntil(work: Promise<unknown>): void, ports: MessagePort[] }} WorkerEvent
 * @typedef {object} Scope
 * @property {{ url: string, revision: string | null }[]} __WB_MANIFEST
 * @property {{ claim(): Promise<void>, matchAll(options: object): Promise<{ url: string }[]> }} clients
 * @property {{ scope: string }} registration
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

// The build looks for the exact words `self.__WB_MANIFEST` and puts the list of files there.
const files = /** @type {Scope} */ (/** @type {unknown} */ (self)).__WB_MANIFEST;
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// On the first visit this lets the open page fetch its dialogs and coach offline too.
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

/** @param {MessagePort} refuse */
async function takeOverIfAlone(refuse) {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope.registration.scope)).length > 1) refuse.postMessage("not alone");
  else await scope.skipWaiting();
}

scope.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
