// The 2048 coach's worker. Every job is first given the board that it is about, or an empty one.

import init, {
  bestMove,
  explain,
  gradeMove,
  hint,
  makeEndgame,
  makePuzzle,
  Review,
} from "../pkg/twenty48_coach/twenty48_coach.js";
import { atOnce, serve } from "../shared/coach-server.js";
import { CAN_FETCH, prepareFor } from "./endgames.js";

/** @import { Direction } from "../shared/types.js" */

/** A report is sent this often at most, since a long game's is large. */
const REPORT_MS = 250;

/** @param {number[]} cells @param {boolean} twosOnly @param {number} [level] */
const advise = (cells, twosOnly, level) => atOnce(hint(cells, twosOnly, undefined, level));

export const jobs = {
  hint: advise,
  opinion: advise,

  /** @param {number[]} cells @param {boolean} twosOnly @param {"fast" | "strong"} strength */
  move: (cells, twosOnly, strength) => atOnce(bestMove(cells, strength, twosOnly)),

  /** @param {number[]} cells @param {boolean} twosOnly @param {Direction} played @param {number} [level] */
  grade: (cells, twosOnly, played, level) => atOnce(gradeMove(cells, played, twosOnly, undefined, level)),

  /** @param {number[]} cells @param {boolean} twosOnly @param {Direction} played @param {Direction} better @param {number} [level] */
  explain: (cells, twosOnly, played, better, level) =>
    atOnce(explain(cells, played, better, twosOnly, undefined, level)),

  /** @param {number[]} _none @param {string} theme @param {number} level @param {string} [seed] */
  puzzle: (_none, theme, level, seed) => atOnce(makePuzzle(theme, level, seed)),

  /** @param {number[]} _none @param {number} level @param {string} [seed] */
  endgame: (_none, level, seed) => atOnce(makeEndgame(level, seed)),

  /** @param {number[]} _last the game's last board @param {string} save */
  *review(_last, save) {
    const review = Review.of(save);
    try {
      for (let share = 0, reportedAt = 0; share < 1; share = review.advance()) {
        const isDue = performance.now() > reportedAt + REPORT_MS;
        if (isDue) reportedAt = performance.now();
        yield { share, found: isDue && share ? review.report() : undefined };
      }
      const found = review.report();
      return { ...found, provisional: found.provisional && CAN_FETCH };
    } finally {
      review.free();
    }
  },
};

serve(init, jobs, prepareFor);
