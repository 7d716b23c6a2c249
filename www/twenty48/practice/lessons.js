// The course. `cargo xtask bench lessons` adds each rule in turn to a simulated player.

import { t } from "../../shared/strings.js";
import BOARDS from "./lesson-boards.json";

/** @import { Lesson } from "../../shared/practice/types.js" */
/** @import { Question } from "./table.js" */

/** @param {keyof typeof BOARDS} theme @param {string} title @param {string} idea @returns {Lesson<Question>} */
const lesson = (theme, title, idea) => ({
  theme,
  title,
  idea,
  boards: BOARDS[theme].map(
    ({ cells, answer, rival }) => /** @type {Question} */ ({ theme, cells, answers: [answer], rival }),
  ),
});

export const lessons = () => [
  lesson(
    "corner",
    t("Keep a corner"),
    t(
      "Keep your largest tile in a corner. Use the two moves towards that corner, and avoid any that pulls the tile out.",
    ),
  ),
  lesson(
    "merge",
    t("Merge the large tiles"),
    t("Merge the largest pair that you can. If no large pair is ready, look for a move that lines one up."),
  ),
  lesson(
    "order",
    t("Keep tiles in order"),
    t(
      "Keep a chain of touching tiles, from the largest in your corner down to the small ones. Then each merge sets up the next.",
    ),
  ),
  lesson(
    "lock",
    t("Lock the corner"),
    t(
      "A full row or column with no pair cannot slide. When it holds your largest tile, both moves along it keep your corner. Take the one that suits the other tiles.",
    ),
  ),
  lesson(
    "room",
    t("Make room"),
    t("When the board fills up, choose the move that leaves the most empty cells and pairs of equal tiles."),
  ),
  lesson(
    "risk",
    t("Do not gamble"),
    t("On a nearly full board, picture the new tile in the gap. Choose the move after which you can still move."),
  ),
];
