// Code that is fetched on first use, to keep the first load small.

import { notify } from "./messages.js";
import { allWords, explain, t } from "./strings.js";

/** Says why something that the player asked for did not happen. @param {unknown} error */
export async function report(error) {
  await allWords();
  // This is what a failed fetch throws. A browser does not fetch a script again until the next load.
  if (error instanceof TypeError)
    notify(t("That part could not be fetched. Check your connection and reload."), [
      [t("Reload"), () => location.reload()],
    ]);
  else if (error instanceof DOMException) notify(t("The browser's storage is blocked or full. Nothing was changed."));
  else notify(explain(error));
}

/**
 * Runs such code once it and its words have arrived, and says so if anything goes wrong.
 * @template Module
 * @param {Promise<Module>} loading @param {(module: Module) => unknown} use
 */
export const lazily = (loading, use) =>
  Promise.all([loading, allWords()])
    .then(([module]) => use(module))
    .catch(report);

/** `run`, saying so if it goes wrong. @param {() => unknown} run */
export const reporting = (run) => async () => {
  try {
    await run();
  } catch (error) {
    report(error);
  }
};
