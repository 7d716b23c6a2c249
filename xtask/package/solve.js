// The sliding puzzle's coach, run to its end.

import { SlideCoach } from "../../www/pkg/slide/slide.js";

/** Kept, as it holds tables that take a while to build. @type {SlideCoach | undefined} */
let coach;

/** @type {typeof import("./api.js").solve} */
export function solve(cells, columns, milliseconds = Infinity) {
  if (!(typeof milliseconds === "number" && milliseconds >= 0))
    throw Object.assign(new Error("milliseconds must be a number from 0 up."), { kind: "invalid" });
  const deadline = performance.now() + milliseconds;
  coach ??= new SlideCoach();
  coach.ask(cells, /** @type {number} */ (columns));
  while (performance.now() < deadline && coach.advance().kind !== "done");
  const { moves, optimal } = coach.advice();
  return { moves, optimal };
}
