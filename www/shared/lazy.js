// Code that is fetched on first use, to keep the first load small.

import { notify } from "./messages.js";
import { allWords, explain, t } from "./strings.js";

/** Marks the failure of a download as one. @template Result @param {Promise<Result>} loading */
export const fetched = (loading) =>
  loading.catch((error) =>
    Promise.reject(error instanceof TypeError ? Object.assign(error, { kind: "offline" }) : error),
  );

/**
 * A failed `import` is a TypeError too, but one that no line of code has thrown; or it names its style sheet.
 * @param {Error & { kind?: string }} error
 */
const isOffline = (error) =>
  error.kind === "offline" ||
  /\.css$/.test(error.message) ||
  (error instanceof TypeError && !/:\d+:\d+/.test(`${error.stack}`));

/** Says why something that the player asked for did not happen. @param {unknown} error */
export async function report(error) {
  await allWords();
  // A browser does not fetch a script again until the next load.
  if (isOffline(Object(error)))
    notify(t("That part could not be fetched. Check your connection and reload."), [
      [t("Reload"), () => location.reload()],
    ]);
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
