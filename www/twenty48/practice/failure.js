// Why a move is wrong, in words that do not give the right one away.

import { percent } from "../../shared/advice.js";
import { directionName, t } from "../../shared/strings.js";
import { costInWords } from "../chances.js";

/** @import { Direction, Explanation, Reason } from "../../pkg/twenty48_coach/twenty48_coach.js" */

/** @param {Reason} reason @param {Direction} played @param {Explanation} [stakes] its chances, to be quoted first */
export const failureInWords = (reason, played, stakes) =>
  `${stakes ? costInWords(stakes, played) : ""} ${flawInWords(reason, played)}`.trim();

/** @param {Reason} reason @param {Direction} played */
function flawInWords(reason, played) {
  const [way, tile] = [directionName(played), "tile" in reason ? `${reason.tile}` : ""];
  const chances = "played" in reason ? [percent(reason.played), percent(reason.better)] : [];
  switch (reason.kind) {
    case "risk":
      return t(
        "After {0}, the chance that the next tile ends the game is {1}. With the best move it is {2}.",
        way,
        ...chances,
      );
    case "deadEnd":
      return t(
        "After {0}, the chance of being stuck within four moves is {1}. With the best move it is {2}.",
        way,
        ...chances,
      );
    case "corner":
      return t("{0} pulls your {1} out of its corner.", way, tile);
    case "edge":
      return t("{0} leaves your {1} in the middle of the board.", way, tile);
    case "forced":
      return t("After {0}, the next tile can leave you only moves that pull your {1} out of its corner.", way, tile);
    case "merge":
      return t("{0} passes up merging two {1}s.", way, tile);
    case "lineUp":
      return t("{0} leaves no two {1}s lined up to merge. Another move does.", way, tile);
    case "chain":
      return t("{0} leaves your {1} and {2} apart, which breaks the chain.", way, tile, `${reason.next}`);
    case "stray":
      return t("{0} leaves your {1} further from your {2} than it need be.", way, tile, `${reason.top}`);
    case "room":
      return t("{0} leaves {1|empty cell|empty cells}. Another move leaves {2}.", way, reason.played, reason.better);
    case "pairs":
      return t(
        "{0} leaves {1|pair|pairs} of equal tiles side by side. Another move leaves {2}.",
        way,
        reason.played,
        reason.better,
      );
    case "jam":
      return t("After {0}, the board jams within a few moves much more often than it need.", way);
    case "drift":
      return t("After {0}, your {1} is often out of the corners a few moves later.", way, tile);
    case "stall":
      return t("{0} puts off your next {1}. Another move opens the way to it.", way, tile);
    case "clog":
      return t("After {0}, small tiles pile up over the next few moves.", way);
    default:
      return t("The game tends to go worse after {0} than after another move.", way);
  }
}
