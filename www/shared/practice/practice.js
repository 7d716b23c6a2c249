// The ways into Practice, for all three games.

import { whileWanted } from "../dialogs/screens.js";
import { t } from "../strings.js";
import { courseNamed, nextLesson, schoolOf } from "./courses.js";
import { openDrill } from "./drill.js";
import { showHome } from "./home.js";

/** @import { GameDetails, Page, Status } from "../types.js" */
/** @import { School } from "./courses.js" */

/** @param {School} school */
function mostWanted(school) {
  const { due, lessons } = school.notebook.progress.standing();
  return due.length ? "mistakes" : lessons.length ? "puzzles" : `lesson:${nextLesson(school)?.theme}`;
}

/**
 * `what` is `home`, `today`, `mistakes`, `progress`, `lesson:THEME`, `puzzles` or `puzzles:THEME`.
 * With none, a drill starts at once. Anything unknown opens the first screen.
 * @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @param {string} what
 * @param {boolean} [isFromHome] @returns {Promise<unknown>}
 */
export async function openPractice(page, details, what, isFromHome = false) {
  if (what === "progress") return (await whileWanted(import("../dialogs/statistics.js"))).showStatistics(page, details);
  const school = await whileWanted(schoolOf(page, details));
  const course = courseNamed(school, what || mostWanted(school));
  const home = () => showHome(school, (next) => openPractice(page, details, next, true));
  return course ? openDrill(school, course, [t("All practice"), () => isFromHome || home()]) : home();
}
