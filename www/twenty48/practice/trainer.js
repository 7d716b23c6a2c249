// What the practice screens need to know about 2048.

import { Twenty48Drill as drill } from "../../pkg/archive/archive.js";
import { t } from "../../shared/strings.js";
import { levelFor } from "../level.js";
import { poseChoice } from "./choice.js";
import { poseEndgame } from "./endgame.js";
import { lessons } from "./lessons.js";
import { tutor } from "./table.js";

/** @type {import("../../shared/practice/types.js").Trainer<import("./table.js").Question>} */
export const trainer = {
  drill,
  lessons,
  extras: () => [
    { theme: "endgame", title: t("Endgames"), about: t("Finish a large tile, with new luck on each try.") },
  ],
  async puzzle(theme, level, seed) {
    if (theme === "endgame") return tutor.ask("endgame", [[], level, seed]);
    const made = await tutor.ask("puzzle", [[], theme, level, seed]);
    return made && { cells: made.cells, answers: [made.answer], rival: made.rival };
  },
  async recheck(text) {
    const { cells, twosOnly = false, rival } = drill.turned(JSON.parse(text), 0);
    const fault = rival && (await tutor.ask("grade", [cells, twosOnly, rival, levelFor(cells)]));
    const question = fault && drill.fromFault({ cells, twosOnly, ...fault });
    if (fault) return question ? JSON.stringify(question) : "";
    // A coach that could not start also names no fault.
    return (await tutor.ask("move", [cells, twosOnly, "fast"])) === undefined ? undefined : "";
  },
  pose: (element, question, quiz) => (question.goal ? poseEndgame : poseChoice)(element, question, quiz),
};
