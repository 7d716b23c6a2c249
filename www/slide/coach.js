// Hints and Solve on the sliding puzzle's page.

import { teach } from "../pkg/slide/slide.js";
import "../shared/advice.js";
import { autoplay } from "../shared/autoplay.js";
import { createCoach } from "../shared/coach-client.js";
import { button, el } from "../shared/dom.js";
import { announce, showAdvice } from "../shared/messages.js";
import { t } from "../shared/strings.js";
import { stepShapes, taughtMoves, walk } from "./route.js";
import { lengthWords, moveWords, stepWords } from "./words.js";
import CoachWorker from "./worker.js?worker";

/** @import { Advice, Progress, SlideGame, Step, View } from "../pkg/slide/slide.js" */
/** @import { Page } from "../shared/types.js" */

/** How long Solve looks for a shorter way before its first move, and before each later one. */
const [FIRST_THOUGHT_MS, LATER_THOUGHT_MS] = [800, 60];

/** @type {import("../shared/coach-client.js").Coach<typeof import("./worker.js").jobs>} */
export const coach = createCoach(CoachWorker);

/** Whether the player last chose the shortest move over the method. */
let wantsShortest = false;
/** The step on show, which stays for as long as it is followed. @type {{ page: Page<View>, step: Step } | undefined} */
let guide;

/** Nothing about an old position is ever shown. */
function dropHint() {
  guide = undefined;
  coach.cancel("hint");
  coach.cancel("fewest");
}

addEventListener("keydown", ({ key }) => key === "Escape" && dropHint());

/** @param {View} before */
function followGuide(before) {
  const shown = guide;
  dropHint();
  if (!shown) return;
  const { id, cells, columns, moves } = shown.page.view;
  const played = shown.step.moves.slice(0, moves - before.moves);
  if (id !== before.id || moves <= before.moves || `${walk(before, played).cells}` !== `${cells}`) return;
  const next = teach(cells, columns);
  if (next && `${next.tiles}` === `${shown.step.tiles}`) showStep(shown.page, next, {});
}

/** @param {Page<View>} page @param {string} label */
function otherHintButton(page, label) {
  return button([
    label,
    () => {
      wantsShortest = !wantsShortest;
      showHint(page);
    },
  ]);
}

/** @param {Page<View>} page @param {Step} step @param {Record<string, string>} data */
function showStep(page, step, data) {
  const [[goal, how], move] = [stepWords(page.view, step), moveWords(page.view, step.moves)];
  const words = el("p", {}, el("b", {}, goal), ` ${how || move}`);
  showAdvice(data, el("div", { className: "teaching" }, otherHintButton(page, t("Shortest")), words));
  page.setup.board.setShapes(stepShapes(page.view, step));
  announce(`${goal} ${how} ${move}`);
  guide = { page, step };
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
async function showShortest(page) {
  const { view } = page;
  // Made once, so that a press is not lost to a progress report.
  const words = el("div", {}, el("p", {}, t("Thinking…")));
  const content = [words, otherHintButton(page, t("Method")), button([t("Solve"), () => startSolving(page)])];
  showAdvice({}, ...content);
  page.setup.board.setShapes([]);
  let said = "";

  /** @param {Advice} advice @param {Progress} progress */
  function show(advice, progress) {
    const { direction, cell, remaining, optimal } = advice;
    // Another tab may have moved without our hearing of it yet.
    if (!direction || page.act()) return;
    const sentence = `${moveWords(view, [direction])} ${lengthWords(advice)}`;
    words.replaceChildren(el("p", {}, sentence), ...progressBar(progress));
    if (said === sentence) return;
    if (!said) page.act(() => page.game.noteCoach());
    said = sentence;
    Object.assign(words.parentElement?.dataset ?? {}, { move: direction, remaining, optimal });
    page.setup.board.setShapes([
      { kind: "ring", cell },
      { kind: "step", cell, direction },
    ]);
    announce(sentence);
  }

  const best = await coach.ask("hint", [view.cells, view.columns], ({ advice, progress }) => show(advice, progress));
  if (best) return show(best, { kind: "done" });
  // The search was stopped, or failed.
  if (said) words.replaceChildren(el("p", {}, said));
  else if (words.isConnected) showAdvice();
}

/** @param {Page<View>} page */
export function showHint(page) {
  page.onChange(followGuide);
  page.act();
  dropHint();
  const step = teach(page.view.cells, page.view.columns);
  if (!step) return showAdvice({}, el("p", {}, t("It is already solved.")));
  if (wantsShortest) return showShortest(page);
  page.act(() => page.game.noteCoach());
  showStep(page, step, { move: step.moves[0], remaining: `${taughtMoves(page.view).length}`, optimal: "false" });
}

/** The shortest way's first move, or once the time is up, that of the best so far. The search goes on. @param {View} view @param {number} patienceMs @returns {Promise<Advice | undefined>} */
function bestWithin({ cells, columns }, patienceMs) {
  const deadline = performance.now() + patienceMs;
  return new Promise((answer) =>
    coach.ask("move", [cells, columns], ({ advice }) => performance.now() >= deadline && answer(advice)).then(answer),
  );
}

/** @param {Page<View>} page */
export function startSolving(page) {
  dropHint();
  showAdvice();
  page.setup.board.setShapes([]);
  const game = /** @type {SlideGame} */ (page.game);
  let isFirst = true;
  return autoplay(page, async (signal) => {
    if (isFirst) signal.addEventListener("abort", () => coach.cancel("move"));
    const direction = (await bestWithin(page.view, isFirst ? FIRST_THOUGHT_MS : LATER_THOUGHT_MS))?.direction;
    isFirst = false;
    return direction && (() => game.move(direction));
  });
}

/** The fewest moves that a solved game could have taken, if they can be proved. @param {Page<View>} page */
export async function fewestMoves(page) {
  page.onChange(followGuide);
  const { start, columns, over, provable } = page.view;
  const advice = over && provable ? await coach.ask("fewest", [start, columns]) : undefined;
  return advice?.optimal ? advice.remaining : undefined;
}
