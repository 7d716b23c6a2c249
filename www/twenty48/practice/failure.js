// Why a move is wrong, in words that do not give the right one away.

import { percent } from "../../shared/advice.js";
import { directionName, t } from "../../shared/strings.js";

/** @import { Direction, Reason } from "../../pkg/twenty48_coach/twenty48_coach.js" */

/** @param {Reason} reason @param {Direction} played */
export function failureInWords(reason, played) {
  const [way, tile] = [directionName(played), "tile" in reason ? `${reason.tile}` : ""];
  const chances = "played" in reason ? [percent(reason.played), percent(reason.better)] : [];
  switch (reason.kind) {
    case "risk":
      return t(
        "After {0}, the chance that the next tile ends the game is {1}. After another move it is {2}.",
        way,
        ...chances,
      );
    case "deadEnd":
      return t(
        "After {0}, the chance of being stuck within four moves is {1}. After another move it is {2}.",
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
    case "build":
      return t(
        "After {0}, the chance of making a new {1} or better within three more moves is {2}. After another move it is {3}.",
        way,
        tile,
        ...chances,
      );
    case "trapped":
      return t("{0} traps a small {1} among much larger tiles, where it is hard to merge.", way, tile);
    case "chain":
      return t("{0} leaves your {1} and {2} apart, which breaks the chain.", way, tile, `${reason.next}`);
    case "lock":
      return t("{0} leaves no line that locks your {1} in its corner. Another move does.", way, tile);
    case "stray":
      return t("{0} leaves your {1} further from your {2} than it need be.", way, tile, `${reason.top}`);
    case "order":
      return t("{0} jumbles large and small tiles.", way);
    case "room":
      return t("{0} leaves {1|empty cell|empty cells}. Another move leaves {2}.", way, reason.played, reason.better);
    case "pairs":
      return t(
        "{0} leaves {1|pair|pairs} of equal tiles side by side. Another move leaves {2}.",
        way,
        reason.played,
        reason.better,
      );
    case "cramped":
      return t("{0} clogs the board: two moves later there is less room than there could be.", way);
    default:
      return t("No single tile shows it, but trial games last longer after another move than after {0}.", way);
  }
}
