// Code that is fetched on first use, to keep the first load small.

import { notify } from "./messages.js";
import { allWords, t } from "./strings.js";

/**
 * Runs such code once it and its words have arrived, and says so if they cannot be fetched.
 * @template Module
 * @param {Promise<Module>} loading @param {(module: Module) => unknown} use
 */
export function lazily(loading, use) {
  return Promise.all([loading, allWords()]).then(
    ([module]) => use(module),
    () => notify(t("That part could not be fetched. Check your connection and reload.")),
  );
}
