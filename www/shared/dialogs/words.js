// A game's standing in words.

import { t } from "../strings.js";

/** @import { Status } from "../types.js" */

/** @param {{ won: boolean, over: boolean }} view */
export const stateName = ({ won, over }) => (won ? t("Won") : over ? t("Game over") : t("Unfinished"));

/** Why a game does not count, or not as unaided. @param {Status} view */
export function markNames({ marks, remarks }) {
  const names = {
    undo: t("undo used"),
    coach: t("coach used"),
    entered: t("entered position"),
    shared: t("from a link"),
    coachPlayed: t("played by the coach"),
    seen: t("deal seen before"),
    elsewhere: t("played elsewhere"),
    retry: t("second try"),
    late: t("played late"),
  };
  const implied = remarks.includes("retry") ? ["undo", "coach"] : remarks.includes("coachPlayed") ? ["coach"] : [];
  return [...marks, ...remarks].filter((mark) => !implied.includes(mark)).map((mark) => names[mark]);
}
