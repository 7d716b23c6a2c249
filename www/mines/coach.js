// Hints, odds and the verdict on a loss, on the Minesweeper page.

import { percent, wholePercent } from "../shared/advice.js";
import { placeName } from "../shared/board/words.js";
import { createCoach } from "../shared/coach-client.js";
import { el, find, setVariables } from "../shared/dom.js";
import { announce, showAdvice } from "../shared/messages.js";
import { t } from "../shared/strings.js";
import { CLOSED, EXPLODED } from "./board.js";
import CoachWorker from "./worker.js?worker";

/** @import { Hint, Odds, Proof, View } from "../pkg/mines/mines.js" */
/** @import { Page } from "../shared/types.js" */

/** @type {import("../shared/coach-client.js").Coach<typeof import("./worker.js").jobs>} */
const coach = createCoach(CoachWorker);

/** Whether the player has asked for a hint on the position now shown. */
let wantsHint = false;
const wantsOdds = () => find("#odds").getAttribute("aria-pressed") === "true";

function eraseOdds() {
  for (const cell of document.querySelectorAll("#table [data-risk]")) {
    for (const name of ["data-risk", "data-percent", "title", "style"]) cell.removeAttribute(name);
  }
}

/** @param {Odds} odds @param {Page<View>} page */
function paintOdds({ risks }, { view, setup }) {
  for (const [index, cell] of setup.board.cells.entries()) {
    if (view.cells[index] < CLOSED) continue;
    Object.assign(cell.dataset, { risk: risks[index].toFixed(6), percent: wholePercent(risks[index]) });
    cell.title = t("{0} risk", percent(risks[index]));
    setVariables(cell, { risk: risks[index] });
  }
}

/** @param {Proof} proof @param {number[]} cells */
function because({ kind, clues, mines }, cells) {
  const [first, second] = clues.map((clue) => cells[clue]);
  if (kind === "satisfied" && !mines.length) return t("It touches an empty cell, which has no mines round it.");
  if (kind === "satisfied")
    return t("The marked {0} already touches {0|mine|mines} (dashed), forced by the other marked numbers.", first);
  if (kind === "total")
    return t("With a mine there, the numbers could not be met with exactly the mines on this board.");
  if (kind === "group") return t("Every way of meeting the {0} marked numbers leaves it empty.", clues.length);
  return t(
    "The marked {0} needs mines in the cells that it shares with the marked {1}, which then has none left for this cell.",
    second,
    first,
  );
}

/** Marks a hint on the board, and returns its `data-` attributes. @param {Hint} hint @param {Page<View>} page */
function point(hint, { view: { columns }, setup }) {
  const index = hint.kind === "safe" ? hint.proof.cell : hint.cell;
  const { clues = [], mines = [] } = hint.kind === "safe" ? hint.proof : {};
  setup.board.setShapes([
    { kind: "ring", cell: index, tone: hint.kind === "safe" ? "good" : "third" },
    ...clues.map((cell) => /** @type {const} */ ({ kind: "ring", cell })),
    ...mines.map((cell) => /** @type {const} */ ({ kind: "target", cell, tone: "bad" })),
  ]);
  return { cell: `${Math.floor(index / columns)},${index % columns}`, safe: `${hint.kind === "safe"}` };
}

/** @param {Hint} hint @param {View} view */
function inWords(hint, { cells, columns, undealt }) {
  if (hint.kind === "safe") {
    const place = placeName(hint.proof.cell, columns);
    const claim = hint.flagged ? t("The flag at {0} is wrong.", place) : t("Safe: {0}.", place);
    return `${claim} ${because(hint.proof, cells)}`;
  }
  if (undealt) return t("Any cell will do: the first click is always safe.");
  const place = placeName(hint.cell, columns);
  if (hint.exact)
    return t("No cell is certainly safe. The best guess is {0}, with a {1} risk.", place, percent(hint.risk));
  return t(
    "This position is too large to work out in full. A good guess is {0}, with a risk of about {1}.",
    place,
    percent(hint.risk),
  );
}

/** @param {Record<string, string>} data @param {string} text */
function say(data, text) {
  showAdvice(data, el("p", {}, text));
  announce(text);
}

/** @param {Odds} odds @param {View} view */
function aboutOdds({ exact }, { undealt }) {
  if (undealt) return t("Any cell will do: the first click is always safe.");
  return exact
    ? t("Each closed cell shows its exact chance of being a mine, in percent.")
    : t("This position is too large to work out in full, so the figures are estimates.");
}

/** Asks for whatever the player wants to see of this position. @param {Page<View>} page */
async function look(page) {
  const { view } = page;
  if (view.over || !(wantsHint || wantsOdds())) return;
  const { columns, mines, cells, undealt } = view;
  const answer = await coach.ask("look", [
    { columns, mines, cells, undealt },
    { hint: wantsHint, odds: wantsOdds() },
  ]);
  // Another tab may have moved without our hearing of it yet.
  if (!answer || page.act()) return;
  page.act(() => page.game.noteCoach());
  const { hint, odds } = answer;
  if (odds && wantsOdds()) {
    paintOdds(odds, page);
    showAdvice({ exact: `${odds.exact}` }, el("p", {}, aboutOdds(odds, view)));
  }
  const estimates = odds && !odds.exact ? ` ${aboutOdds(odds, view)}` : "";
  if (hint) say(point(hint, page), inWords(hint, view) + estimates);
}

/** @type {(() => void) | undefined} */
let startAfresh;

/** Nothing about an old position is ever shown. Odds stay on until the game changes. @param {Page<View>} page */
function watch(page) {
  let { id } = page.view;
  startAfresh ??= () => {
    coach.cancel("look");
    coach.cancel("verdict");
    eraseOdds();
    wantsHint = false;
    // Left on, they would mark the next game as aided.
    if (id !== page.view.id) find("#odds").setAttribute("aria-pressed", "false");
    id = page.view.id;
    look(page);
  };
  page.onChange(startAfresh);
}

/** @param {Page<View>} page */
export function showHint(page) {
  watch(page);
  if (page.view.beforeLoss) return explainLoss(page);
  if (page.view.over) return say({}, t("The board is cleared."));
  wantsHint = true;
  return look(page);
}

/** @param {Page<View>} page */
export function toggleOdds(page) {
  watch(page);
  find("#odds").setAttribute("aria-pressed", `${!wantsOdds()}`);
  if (wantsOdds()) return look(page);
  eraseOdds();
  if (!wantsHint) showAdvice();
}

/** Says whether the loss was a forced guess, and shows the safe cell if there was one. @param {Page<View>} page */
export async function explainLoss(page) {
  watch(page);
  const { view } = page;
  const { columns, mines, beforeLoss } = view;
  const verdict =
    beforeLoss && (await coach.ask("verdict", [{ columns, mines, cells: beforeLoss }, view.cells.indexOf(EXPLODED)]));
  if (!verdict?.instead) return;
  const { instead, risk } = verdict;
  if (instead.kind === "safe") {
    return say(
      point(instead, page),
      t("A safe cell was available: {0}, shown in green.", placeName(instead.proof.cell, columns)),
    );
  }
  if (!instead.exact) return say({}, t("No safe cell was found, but this position is too large to work out in full."));
  const forced = t("That was a forced guess: no cell was safe. Yours had a {0} risk.", percent(risk));
  if (percent(instead.risk) === percent(risk) || instead.risk > risk) return say({}, forced);
  say(point(instead, page), `${forced} ${t("The best guess, in yellow, had {0}.", percent(instead.risk))}`);
}
