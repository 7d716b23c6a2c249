// The sliding puzzle's coach, in a worker.

import init, { SlideCoach, StageReview } from "../pkg/slide/slide.js";
import { serve } from "../shared/coach-server.js";

/** @import { Advice, Progress } from "../pkg/slide/slide.js" */

/** @type {SlideCoach | undefined} */
let shared;

function theCoach() {
  shared ??= new SlideCoach();
  return shared;
}

/**
 * Reports a good path at once, and each better one, until there will be no better.
 * @param {number[]} cells @param {number} columns
 * @returns {Generator<{ advice: Advice, progress: Progress }, Advice>}
 */
function* solve(cells, columns) {
  const coach = theCoach();
  coach.ask(cells, columns);
  for (let progress = coach.advance(); progress.kind !== "done"; progress = coach.advance()) {
    yield { advice: coach.advice(), progress };
  }
  return coach.advice();
}

export const jobs = {
  hint: solve,
  move: solve,
  fewest: solve,
  opinion: solve,

  /** @param {string} save */
  *review(save) {
    const review = StageReview.of(save);
    try {
      for (let share = 0; share < 1; share = review.advance()) yield { share, found: review.report() };
      return review.report();
    } finally {
      review.free();
    }
  },
};

serve(init, jobs);
