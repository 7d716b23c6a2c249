// Hints and Solve on the sliding puzzle's page.

import "../shared/advice.js";
import { autoplay } from "../shared/autoplay.js";
import { createCoach } from "../shared/coach-client.js";
import { button, el, find } from "../shared/dom.js";
import { announce, showAdvice } from "../shared/messages.js";
import { directionName, t } from "../shared/strings.js";
import CoachWorker from "./worker.js?worker";

/** @import { Advice, Progress, SlideGame, View } from "../pkg/slide/slide.js" */
/** @import { Page } from "../shared/types.js" */

/** @type {import("../shared/coach-client.js").Coach<typeof import("./worker.js").jobs>} */
export const coach = createCoach(CoachWorker);

/** Nothing about an old position is ever shown. */
function dropHint() {
  coach.cancel("hint");
  coach.cancel("fewest");
}

/** @param {Progress} progress */
function progressBar(progress) {
  if (progress.kind === "done") return [];
  const ariaLabel =
    progress.kind === "tables"
      ? t("Preparing to find the shortest…")
      : t("Looking for a shorter way: at least {0}…", progress.least);
  const bar = el("progress", progress.kind === "tables" ? { ariaLabel, value: progress.share } : { ariaLabel });
  return [el("small", {}, ariaLabel), bar];
}

/** @param {Page<View>} page */
export async function showHint(page) {
  page.onChange(dropHint);
  const { cells, columns, over } = page.view;
  if (over) return showAdvice({}, el("p", {}, t("It is already solved.")));
  showAdvice({}, el("p", {}, t("Thinking…")));
  // Made once, so that a press is not lost to a progress report.
  const [words, solve] = [el("div"), button([t("Solve"), () => startSolving(page)])];
  let said = "";

  /** @param {Advice} advice @param {Progress} progress */
  function show({ direction, cell, remaining, optimal }, progress) {
    // Another tab may have moved without our hearing of it yet.
    if (!direction || cell === undefined || page.act()) return;
    page.act(() => page.game.noteCoach());
    const move = t("Slide {0}: {1}.", `${cells[cell]}`, directionName(direction));
    const length = optimal
      ? t("{0|move|moves} to go, the fewest possible.", remaining)
      : t("{0|move|moves} to go, not proved shortest.", remaining);
    words.replaceChildren(el("p", {}, `${move} ${length}`), ...progressBar(progress));
    if (said === move + length) return;
    said = move + length;
    showAdvice({ move: direction, remaining: `${remaining}`, optimal: `${optimal}` }, words, solve);
    page.setup.board.setShapes([
      { kind: "ring", cell },
      { kind: "step", cell, direction },
    ]);
    announce(`${move} ${length}`);
  }

  const best = await coach.ask("hint", [cells, columns], ({ advice, progress }) => show(advice, progress));
  if (best) show(best, { kind: "done" });
}

/** @param {Page<View>} page */
export function startSolving(page) {
  dropHint();
  showAdvice();
  const game = /** @type {SlideGame} */ (page.game);
  return autoplay(page, async (signal) => {
    const stop = () => [coach.cancel("move"), showAdvice()];
    signal.addEventListener("abort", stop);
    const advice = await coach.ask("move", [page.view.cells, page.view.columns], ({ progress }) =>
      showAdvice({}, el("div", {}, ...progressBar(progress))),
    );
    signal.removeEventListener("abort", stop);
    const direction = advice?.direction;
    return direction && (() => game.move(direction));
  });
}

/** Adds the fewest possible moves to the end-of-game message, if they can be proved. @param {Page<View>} page */
export async function addFewestMoves(page) {
  page.onChange(dropHint);
  const { start, columns, over, provable } = page.view;
  const advice = over && provable ? await coach.ask("fewest", [start, columns]) : undefined;
  if (advice?.optimal && document.getElementById("result"))
    find("#result p").append(` ${t("Fewest possible: {0}.", advice.remaining)}`);
}
