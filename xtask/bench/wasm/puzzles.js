// How long the next 2048 puzzle takes to make. Run it with Node, and optionally the seeds for each theme and level.

import { makePuzzle } from "../../../www/pkg/twenty48_coach/twenty48_coach.js";
import { ms, quantile } from "./figures.js";
import "./modules.js";

const seeds = Number(process.argv[2] ?? 10);

/** Processor time, which other work on the machine does not lengthen. @template Result @param {() => Result} work @returns {[Result, number]} */
function spent(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

console.log(`The first, which builds the coach's tables: ${ms(spent(() => makePuzzle("corner", 1, "first"))[1])}`);
console.log("| Theme | Median | Slowest | Different boards |\n|---|---|---|---|");
for (const theme of ["corner", "merge", "order", "lock", "room", "risk"]) {
  const made = Array.from({ length: 5 * seeds }, (_, seed) =>
    spent(() => makePuzzle(theme, 1 + (seed % 5), `${seed}`)),
  );
  const [times, boards] = [made.map(([, time]) => time), new Set(made.map(([puzzle]) => `${puzzle?.cells}`))];
  console.log(
    `| ${theme} | ${ms(quantile(times, 0.5))} | ${ms(quantile(times, 1))} | ${boards.size} of ${made.length} |`,
  );
}
