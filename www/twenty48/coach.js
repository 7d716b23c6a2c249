// Hints and autoplay on the 2048 page.

import { arrow, percent } from "../shared/advice.js";
import { autoplay, speedOf } from "../shared/autoplay.js";
import { createCoach } from "../shared/coach-client.js";
import { button, el, setVariables } from "../shared/dom.js";
import { announce, showAdvice } from "../shared/messages.js";
import { directionName, t } from "../shared/strings.js";
import CoachWorker from "./worker.js?worker";
import "./coach.css";

/** @import { Direction, Game, View } from "../pkg/twenty48_page/twenty48_page.js" */
/** @import { Opinion } from "../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { Page } from "../shared/types.js" */

/** @type {import("../shared/coach-client.js").Coach<typeof import("./worker.js").jobs>} */
export const coach = createCoach(CoachWorker);

/** @type {Direction[]} */
const DIRECTIONS = ["left", "up", "right", "down"];
/** From this notch of the speed control on, autoplay has no time for the strong search. */
const FAST_FROM_SPEED = 4;

/** Nothing about an old position is ever shown. A review is of a stored copy, so it goes on. */
function dropHint() {
  coach.cancel("hint");
}

/** @param {Direction} direction @param {Opinion | undefined} opinion */
function comparison(direction, opinion) {
  const verdict = opinion ? t("rated {0}", percent(opinion.merit)) : t("not possible");
  const risk = opinion?.risk ? t("{0} risk", percent(opinion.risk)) : "";
  const title = opinion?.risk ? t("The next tile has a {0} chance of ending the game.", percent(opinion.risk)) : "";
  const ariaLabel = `${directionName(direction)}: ${verdict}. ${title}`.trim();
  const bar = el("span", { className: "merit" });
  setVariables(bar, { merit: opinion?.merit ?? 0 });
  const className = opinion ? "" : "impossible";
  return el("div", { role: "img", ariaLabel, title, className }, arrow(direction), bar, el("small", {}, risk));
}

/** @param {Page<View>} page */
export async function showHint(page) {
  page.onChange(dropHint);
  const { cells, twosOnly, over } = page.view;
  if (over) return showAdvice({}, el("p", {}, t("No move is left. Undo, or start a new game.")));
  showAdvice({}, el("p", {}, t("Thinking…")));
  const opinions = await coach.ask("hint", [cells, twosOnly]);
  if (!opinions) return page.view.cells === cells ? showAdvice() : undefined;
  // Another tab may have moved without our hearing of it yet.
  if (page.act()) return;
  page.act(() => page.game.noteCoach());
  const [best] = opinions;
  const sentence = t("Best move: {0}.", directionName(best.direction));
  const compared = DIRECTIONS.map((way) =>
    comparison(
      way,
      opinions.find(({ direction }) => direction === way),
    ),
  );
  const answer = el("div", {}, el("p", {}, sentence), el("div", { className: "comparison" }, ...compared));
  showAdvice({ move: best.direction }, answer, button([t("Autoplay"), () => startAutoplay(page)]));
  page.setup.board.setShapes([{ kind: "edge", direction: best.direction }]);
  announce(`${sentence} ${compared.map(({ ariaLabel }) => ariaLabel).join(" ")}`);
}

/** @param {Page<View>} page */
export function startAutoplay(page) {
  dropHint();
  showAdvice();
  const game = /** @type {Game} */ (page.game);
  return autoplay(page, async () => {
    const strength = speedOf("2048") >= FAST_FROM_SPEED ? "fast" : "strong";
    const direction = await coach.ask("move", [page.view.cells, page.view.twosOnly, strength]);
    return direction ? () => game.move(direction) : undefined;
  });
}
