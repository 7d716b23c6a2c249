// The 2048 coach's worker.

import init, { bestMove, compareMoves, Review } from "../pkg/twenty48_coach/twenty48_coach.js";
import { atOnce, serve } from "../shared/coach-server.js";

export const jobs = {
  /** @param {number[]} cells @param {boolean} twosOnly */
  hint: (cells, twosOnly) => atOnce(compareMoves(cells, "strong", twosOnly)),

  /** @param {number[]} cells @param {boolean} twosOnly @param {"fast" | "strong"} strength */
  move: (cells, twosOnly, strength) => atOnce(bestMove(cells, strength, twosOnly)),

  /** @param {string} save */
  *review(save) {
    const review = Review.of(save);
    try {
      for (let done = 0; done < 1; done = review.advance()) yield done;
      return review.report();
    } finally {
      review.free();
    }
  },
};

serve(init, jobs);
