// A "what if" walked on the board, a link at a time, up to the number that it breaks.

import { t } from "../../shared/strings.js";
import { circle, lettersOf, mark, whereabouts, withLetters } from "./marks.js";

/** @import { Deduction, Link } from "../../pkg/mines/mines.js" */
/** @import { Shape } from "../../shared/types.js" */
/** @import { Sight } from "./client.js" */
/** @import { Slide } from "./slides.js" */

/** @param {number[]} cells */
const wouldBeMines = ({ length }) =>
  length > 1 ? t("The dashed cells would be mines.") : length ? t("The dashed cell would be a mine.") : "";

/** @param {number[]} cells */
const wouldBeSafe = ({ length }) =>
  length > 1 ? t("The ticked cells would be safe.") : length ? t("The ticked cell would be safe.") : "";

/** @param {Link} link @param {string[]} letters those of its numbers */
function inWords({ kind, mines, safe }, [a, b]) {
  switch (kind) {
    case "suppose":
      return [mines.length ? t("Suppose that the dashed cell is a mine.") : t("Suppose that the ticked cell is safe.")];
    case "fork":
      return [t("Try the dashed cell both ways. First, as a mine.")];
    case "otherwise":
      return [t("Now try it the other way: as safe.")];
    case "satisfied":
      return [t("Then {0} has all its mines.", a), wouldBeSafe(safe)];
    case "full":
      return [t("Then {0} needs every cell that it has left.", a), wouldBeMines(mines)];
    case "pair":
      return [
        mines.length
          ? t("Then {0} allows too few mines in the shaded cells for {1}.", a, b)
          : t("Then the mines that {1} needs in the shaded cells are all that {0} needs.", a, b),
        wouldBeMines(mines),
        wouldBeSafe(safe),
      ];
    case "tooMany":
      return [t("But now {0} touches too many mines.", a)];
    case "tooFew":
      return [t("But now {0} has no room for its mines.", a)];
  }
}

/** @param {Deduction} step @param {Sight} sight @param {Shape[]} known the marks of what was proved before @returns {Slide[]} */
export function chainSlides({ chain, clues: all, mines }, sight, known) {
  const conclusion = mines.length
    ? t("So the cell that we began with is a mine.")
    : t("So the cell that we began with is safe.");
  return chain.map((link, index) => {
    // A number keeps its letter all the way, unless there are too many for that.
    const named = lettersOf(all).length ? all : link.clues;
    const letters = link.clues.map((clue) => lettersOf(named)[named.indexOf(clue)]);
    const isLast = index === chain.length - 1;
    const text = [...inWords(link, letters), isLast ? conclusion : ""].filter(Boolean).join(" ");
    const isClash = link.kind === "tooMany" || link.kind === "tooFew";
    return {
      isSupposed: !isLast,
      words: [...withLetters(text), whereabouts({ ...link, clues: named }, sight)],
      shapes: [
        ...mark("safe", link.safe, "?"),
        ...mark("mine", link.mines, "?"),
        ...circle(named).filter(({ cell }) => link.clues.some((clue) => clue === cell)),
        ...mark("clash", isClash ? link.clues : []),
        ...mark("shaded", link.shared),
        ...mark("knownMine", link.laid),
        ...mark("knownSafe", link.cleared),
        ...known,
      ],
    };
  });
}
