// Timing and statistics for the benchmarks.

/** Runs `work`, adding the milliseconds that it took to `times`. @template Result @param {number[]} times @param {() => Result} work */
export function timed(times, work) {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** The value that `share` of them do not exceed. @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;

/** Runs in a page before it loads: marks the very moment at which it says that it is ready. */
export function markReady() {
  const dataset = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "dataset");
  Object.defineProperty(HTMLBodyElement.prototype, "dataset", {
    get() {
      const set = (/** @type {DOMStringMap} */ data, /** @type {string} */ name, /** @type {string} */ value) => {
        if (name === "ready") performance.mark("ready");
        return Reflect.set(data, name, value);
      };
      return new Proxy(dataset?.get?.call(this), { set });
    },
  });
}
