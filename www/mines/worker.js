// The Minesweeper coach's worker. A hint or the odds are worked out from what the player sees alone.

import init, { advise, conflict, explainLoss, MinesReview, makePuzzle, odds, prove } from "../pkg/mines/mines.js";
import { atOnce, serve } from "../shared/coach-server.js";

/** @import { Sight } from "../pkg/mines/mines.js" */
/** @typedef {{ hint?: boolean, odds?: boolean, proofOf?: number }} Wanted */

/** @param {Sight} sight @param {Wanted} wanted */
const look = (sight, wanted) => ({
  advice: wanted.hint ? advise(sight) : undefined,
  odds: wanted.odds ? odds(sight) : undefined,
  proof: wanted.proofOf === undefined ? [] : prove(sight, wanted.proofOf),
});

export const jobs = {
  /** @param {Sight} sight @param {Wanted} wanted @param {string} [lost] the save of a game that is lost */
  look: (sight, wanted, lost) => atOnce({ ...look(sight, wanted), loss: lost ? explainLoss(lost) : undefined }),

  /** The same of a position that may be impossible. @param {Sight} sight */
  check(sight) {
    const found = conflict(sight);
    return atOnce({ conflict: found, ...look(sight, { hint: !found, odds: !found }) });
  },

  /** @param {string} theme @param {number} level @param {string} seed */
  puzzle: (theme, level, seed) => atOnce(makePuzzle(theme, level, seed)),

  /** @param {string} save */
  *review(save) {
    const review = MinesReview.of(save);
    try {
      for (let share = 0; share < 1; share = review.advance()) yield share;
      return review.report();
    } finally {
      review.free();
    }
  },
};

serve(init, jobs);
