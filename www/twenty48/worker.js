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

/** A level, or the one that a review would find in a save. @param {number | string} [player] */
function levelOf(player) {
  if (typeof player !== "string") return player;
  const review = Review.of(player);
  const { level } = review.report().story;
  review.free();
  return level;
}

/** @param {number[]} cells @param {boolean} twosOnly @param {number | string} [player] */
const advise = (cells, twosOnly, player) => atOnce(hint(cells, twosOnly, undefined, levelOf(player)));

export const jobs = {
  hint: advise,
  opinion: advise,

  /** @param {number[]} cells @param {boolean} twosOnly @param {"fast" | "strong"} strength */
  move: (cells, twosOnly, strength) => atOnce(bestMove(cells, strength, twosOnly)),

  /** @param {number[]} cells @param {boolean} twosOnly @param {Direction} played @param {number | string} [player] */
  grade: (cells, twosOnly, played, player) => atOnce(gradeMove(cells, played, twosOnly, undefined, levelOf(player))),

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
