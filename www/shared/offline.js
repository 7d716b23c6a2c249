// The page's side of working offline; see service-worker.js.

export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** There is none in the one-file game, in an embedded one, or on a site without HTTPS. */
export const workers = import.meta.env.MODE === "one-file" || isEmbedded ? undefined : navigator.serviceWorker;

/**
 * Switches to a downloaded update before play starts, if no other tab still uses the old files.
 * When it does switch, the page reloads and this never resolves.
 */
export async function takeWaitingUpdate() {
  const waiting = workers?.controller && (await workers.getRegistration().catch(() => {}))?.waiting;
  if (!workers || !waiting) return;
  await new Promise((carryOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = carryOn;
    workers.oncontrollerchange = () => {
      clearTimeout(patience);
      location.reload();
    };
    const patience = setTimeout(carryOn, 2000);
    waiting.postMessage("take over if alone", [port2]);
  });
}
