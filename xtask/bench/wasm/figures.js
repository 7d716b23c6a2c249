// Timing and statistics for the benchmarks.

/** Runs `work`, adding the milliseconds that it took to `times`. @template Result @param {number[]} times @param {() => Result} work */
export function timed(times, work) {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}

/** The milliseconds of processor time used so far. Unlike the clock, it ignores other work on the machine. */
export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** As `timed`, in processor time. @template Result @param {number[]} times @param {() => Result} work */
export function costed(times, work) {
  const began = processorTime();
  const result = work();
  times.push(processorTime() - began);
  return result;
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** The mean and its standard error, as text. @param {number[]} values */
export function withError(values) {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${Math.round(middle).toLocaleString("en")} ± ${Math.round(error).toLocaleString("en")}`;
}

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
