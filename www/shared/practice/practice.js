// The ways into Practice, for all three games.

import { whileWanted } from "../dialogs/screens.js";
import { t } from "../strings.js";
import { faults, lesson, mistakes, nextLesson, puzzles, today, topicOf } from "./courses.js";
import { openDrill } from "./drill.js";
import { showHome } from "./home.js";
import { openNotebook } from "./notebook.js";

/** @import { Fault, Report } from "../analysis/types.js" */
/** @import { GameDetails, Page, Status } from "../types.js" */
/** @import { Course, School } from "./courses.js" */

/** Any more from one game, and the pile would only grow. */
const CARDS_FROM_A_REVIEW = 3;
/** Faults this few moves apart are much the same question. */
const EPISODE = 6;

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @returns {Promise<School>} */
async function schoolOf(page, details) {
  const [trainer, notebook] = await Promise.all([details.trainer(), openNotebook(page)]);
  return { trainer, notebook };
}

/** @param {School} school @param {string} what @returns {Course | undefined} */
function courseFor(school, what) {
  const [kind, theme] = what.split(":");
  const taught = school.trainer.lessons().find((other) => other.theme === theme);
  if (kind === "today") return today(school);
  if (kind === "mistakes") return mistakes(school);
  if (kind === "lesson") return taught && lesson(school, taught);
  if (kind === "puzzles") return !theme || topicOf(school, theme) ? puzzles(school, theme) : undefined;
  if (kind) return undefined;
  const { due, lessons } = school.notebook.view();
  const first = lessons.length ? undefined : nextLesson(school);
  return due.length ? mistakes(school) : first ? lesson(school, first) : puzzles(school);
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
  const course = courseFor(school, what);
  const home = () => showHome(school, (next) => openPractice(page, details, next, true));
  return course ? openDrill(school.trainer, course, [t("All practice"), () => isFromHome || home()]) : home();
}

/** The move that lost the game, and then the costliest. @param {Report} report */
const worstFirst = ({ faults, decisive }) =>
  faults.toSorted((a, b) => +(b.index === decisive) - +(a.index === decisive) || b.cost - a.cost);

/** Asks each fault of a review as a question. @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @param {string} save @param {Report} report */
export async function practiseFaults(page, details, save, report) {
  const school = await whileWanted(schoolOf(page, details));
  const posed = [];
  for (const fault of worstFirst(report)) {
    const question = await whileWanted(Promise.resolve(school.trainer.fromFault(fault, save)));
    if (question) posed.push({ index: fault.index, question });
  }
  await openDrill(school.trainer, faults(school, posed), [t("Back to the review"), () => {}]);
}

/**
 * Takes a finished review of the player's own game into the trends, and files its worst faults as cards.
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details @param {string} save @param {Report} report @param {number} accuracy
 */
export async function noteReview(page, details, save, report, accuracy) {
  const { trainer, notebook } = await schoolOf(page, details);
  /** @type {[Fault, string][]} */
  const cards = [];
  for (const fault of worstFirst(report)) {
    const isApart = cards.every(([{ index }]) => Math.abs(index - fault.index) >= EPISODE);
    const question = isApart && cards.length < CARDS_FROM_A_REVIEW && (await trainer.fromFault(fault, save));
    if (question) cards.push([fault, JSON.stringify(question)]);
  }
  await notebook.note((progress) => {
    progress.noteReview(save, accuracy, report.faults.flatMap(({ theme }) => theme ?? []).join(" "));
    for (const [, question] of cards) progress.addCard(question);
  });
}
