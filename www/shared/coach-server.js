// The worker's side of a coach. Jobs are generators, so that a newer question can stop one between
// its steps without losing the tables that it has built.

/** @typedef {Record<string, (...values: never[]) => Generator<unknown, unknown>>} Jobs */
/** @typedef {{ id: number, kind: "progress" | "answer" | "refusal" | "crash", value?: unknown }} Reply */

/**
 * @param {() => Promise<unknown>} init loads the wasm @param {Jobs} jobs
 * @param {(first: never) => unknown} [prepare] is given a job's first value, and waited for
 */
export function serve(init, jobs, prepare) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  let latest = 0;
  let isLoaded = false;

  self.onmessage = async ({ data: { id, job, values } }) => {
    latest = id;
    if (!job) return;
    const reply = (/** @type {Reply["kind"]} */ kind, /** @type {unknown} */ value) => postMessage({ id, kind, value });
    try {
      loading ??= init();
      await loading;
      isLoaded = true;
      await prepare?.(/** @type {never} */ (values[0]));
      const steps = jobs[job](.../** @type {never[]} */ (values));
      while (latest === id) {
        const { done, value } = steps.next();
        if (done) return reply("answer", value);
        reply("progress", value);
        await new Promise((resume) => setTimeout(resume));
      }
      steps.return(undefined);
    } catch (error) {
      // Only our own refusals have a kind. After anything else the wasm cannot be trusted.
      const { kind, template, values, message } = Object(error);
      reply(kind ? "refusal" : "crash", isLoaded ? { kind, template, values, message } : undefined);
    }
  };
}

/** A job that is done in one step. @template Answer @param {Answer} answer @returns {Generator<never, Answer>} */
export function* atOnce(answer) {
  yield* [];
  return answer;
}
