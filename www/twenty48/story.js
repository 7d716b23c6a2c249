// What a review of 2048 opens with: how the game was lost, and the habit that cost most.

import { percent } from "../shared/advice.js";
import { figureRow } from "../shared/dialogs/fields.js";
import { button, el } from "../shared/dom.js";
import { directionName, t } from "../shared/strings.js";

/** @import { Habit, Report } from "../pkg/twenty48_coach/twenty48_coach.js" */
/** @import { View } from "../pkg/twenty48_page/twenty48_page.js" */
/** @import { Desk } from "../shared/analysis/types.js" */

/** At or below this chance, a last tile that ends the game is bad luck. */
const UNLUCKY = 0.5;

/** @param {Report} found */
function endInWords({ decisive, faults, story: { lastRisk } }) {
  const fatal = faults.find(({ index }) => index === decisive);
  if (fatal)
    return t(
      "Move {0} lost the game: you played {1}, and {2} was safer.",
      fatal.index + 1,
      directionName(fatal.played),
      directionName(fatal.better),
    );
  if (lastRisk === undefined) return faults.length ? "" : t("No move stands out as a mistake.");
  return lastRisk <= UNLUCKY
    ? t("The end was bad luck: the chance that the last tile would end the game was {0}.", percent(lastRisk))
    : t("No single move at the end lost this game: the board was already too crowded.");
}

/** @param {Habit} habit */
function habitInWords({ theme, faults, outOfCorner }) {
  if (theme === "corner")
    return t(
      "Your costliest habit: leaving the corner. From 64 on, your largest tile was out of the corners for {0} of the game.",
      percent(outOfCorner),
    );
  return {
    merge: t("Your costliest habit: missing merges that were there to be had, {0} times.", faults),
    order: t("Your costliest habit: letting the tiles get out of order, {0} times.", faults),
    lock: t("Your costliest habit: leaving the corner unguarded, {0} times.", faults),
    room: t("Your costliest habit: letting the board fill up, {0} times.", faults),
    risk: t("Your costliest habit: gambling on a crowded board, {0} times.", faults),
  }[theme];
}

/** @param {Report} found @param {Desk<View>} desk */
export function story(found, desk) {
  const { accuracy, blunders, mistakes, decisive, faults } = found;
  const [end, habit] = [endInWords(found), found.story.habit && habitInWords(found.story.habit)];
  const [costliest] = faults.toSorted((a, b) => b.cost - a.cost);
  const worst = decisive ?? costliest?.index;
  const isElsewhere = costliest?.grade === "blunder" && costliest.index !== decisive;
  const blunder = isElsewhere ? t("The worst blunder was move {0}.", costliest.index + 1) : "";
  const label = decisive === undefined ? t("See the costliest move") : t("See why");
  return [
    end && el("p", { className: "lead" }, end),
    habit || blunder ? el("p", {}, `${blunder} ${habit ?? ""}`.trim()) : "",
    worst === undefined ? "" : button([label, () => desk.goTo(worst)]),
    figureRow([
      [t("Accuracy"), percent(accuracy)],
      [t("Blunders"), `${blunders}`],
      [t("Mistakes"), `${mistakes}`],
    ]),
  ];
}
