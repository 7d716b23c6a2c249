// The Minesweeper coach's worker. It is sent what the player sees, never a save or the mines.

import init, { hint, odds, verdict } from "../pkg/mines/mines.js";
import { atOnce, serve } from "../shared/coach-server.js";

/** @import { Sight } from "../pkg/mines/mines.js" */

export const jobs = {
  /** @param {Sight} sight @param {{ hint: boolean, odds: boolean }} wanted */
  look: (sight, wanted) =>
    atOnce({ hint: wanted.hint ? hint(sight) : undefined, odds: wanted.odds ? odds(sight) : undefined }),

  /** @param {Sight} before @param {number} exploded */
  verdict: (before, exploded) => atOnce(verdict(before, exploded)),
};

serve(init, jobs);
