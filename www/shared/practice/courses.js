// The runs of questions that the drill screen asks: a lesson, puzzles, mistakes, and today's set.

import { t } from "../strings.js";

/** @import { Card } from "../../pkg/archive/archive.js" */
/** @import { Notebook } from "./notebook.js" */
/** @import { Lesson, Question, Trainer } from "./types.js" */

/**
 * @typedef {{ trainer: Trainer, notebook: Notebook }} School
 *
 * @typedef {object} Item
 * @property {Question} question
 * @property {string} label Where it comes from, in a few words.
 * @property {(isRight: boolean) => unknown} [onFirstTry]
 *
 * @typedef {object} Course
 * @property {string} title
 * @property {string} [link] What `openPractice` takes to start it again.
 * @property {string} [idea]
 * @property {number} length
 * @property {boolean[]} [tries] How the first tries went, if it was begun earlier.
 * @property {(isRight: boolean) => unknown} [onFirstTry]
 * @property {(index: number) => Item | Promise<Item | undefined>} item
 * @property {() => { title: string, text: string, next?: [label: string, course: Course] }} [finish]
 *   Notes that it is finished, and says what follows.
 */

const LESSON_BOARDS = 3;
const TODAY = { length: 5, mistakes: 3, level: 2 };
const MISTAKES_AT_A_TIME = 10;

const freshSeed = () => `${Math.random()}`;

/** @param {School} school @param {string} theme */
export const topicOf = ({ trainer }, theme) =>
  [...trainer.lessons(), ...(trainer.extras?.() ?? [])].find((topic) => topic.theme === theme);

/** The first that is not finished. @param {School} school */
export function nextLesson({ trainer, notebook }) {
  const { lessons } = notebook.view();
  return trainer.lessons().find(({ theme }) => !lessons.includes(theme));
}

/** The themes that the player has met, in a lesson or as their commonest mistake; with none, the first. @param {School} school */
function familiarThemes({ trainer, notebook }) {
  const [all, { lessons, trends }] = [trainer.lessons().map(({ theme }) => theme), notebook.view()];
  const met = all.filter((theme) => lessons.includes(theme) || theme === trends.habit);
  return met.length ? met : all.slice(0, 1);
}

/** @param {Promise<Question | undefined>} making @param {Omit<Item, "question">} rest */
const once = (making, rest) => making.then((question) => question && { question, ...rest });

/** A puzzle at the player's level, which their answer then moves. @param {School} school @param {string} theme */
function puzzleItem(school, theme, harder = 0) {
  const { trainer, notebook } = school;
  const level = Math.min(5, notebook.level(theme) + harder);
  return once(trainer.puzzle(theme, level, freshSeed()), {
    label: `${topicOf(school, theme)?.title} · ${t("Level {0} of 5", level)}`,
    onFirstTry: (isRight) => notebook.note((progress) => progress.notePuzzle(theme, isRight)),
  });
}

/** @param {School} school @param {Card} card @returns {Item} */
const cardItem = ({ trainer, notebook }, { id, question, asked }) => ({
  // Read only when it is posed, where a card that came damaged in an import is dealt with.
  get question() {
    return trainer.turned?.(JSON.parse(question), asked) ?? JSON.parse(question);
  },
  label: asked && trainer.turned ? t("From a game of yours, turned or mirrored") : t("From a game of yours"),
  onFirstTry: (isRight) => notebook.note((progress) => progress.answerCard(id, isRight)),
});

/** Puzzles without end, on one theme or on all that the player has met. @param {School} school @param {string} [theme] @returns {Course} */
export function puzzles(school, theme) {
  const themes = theme ? [theme] : familiarThemes(school);
  const first = Math.floor(Math.random() * themes.length);
  return {
    title: t("Puzzles"),
    link: theme ? `puzzles:${theme}` : "puzzles",
    length: Number.POSITIVE_INFINITY,
    item: (index) => puzzleItem(school, themes[(first + index) % themes.length]),
  };
}

/** The next lesson, or puzzles once there is none. @param {School} school @returns {[string, Course]} */
function onwards(school) {
  const next = nextLesson(school);
  return next ? [t("Next lesson: {0}", next.title), lesson(school, next)] : [t("More puzzles"), puzzles(school)];
}

/** @param {School} school @param {Lesson<Question>} taught @returns {Course} */
export function lesson(school, { theme, title, idea, boards }) {
  const all = school.trainer.lessons();
  const label = t("Lesson {0} of {1}", 1 + all.findIndex((other) => other.theme === theme), all.length);
  return {
    title,
    idea,
    link: `lesson:${theme}`,
    length: boards?.length ?? LESSON_BOARDS,
    item: (index) =>
      boards ? { question: boards[index], label } : once(school.trainer.puzzle(theme, 1, freshSeed()), { label }),
    finish() {
      school.notebook.note((progress) => progress.noteLesson(theme));
      return { title: t("Lesson finished"), text: idea, next: onwards(school) };
    },
  };
}

/** @param {School} school @param {Item[]} items @param {Omit<Course, "length" | "item">} rest @returns {Course} */
const ofMistakes = (school, items, rest) => ({
  length: items.length,
  item: (index) => items[index],
  finish: () => ({
    title: items.length ? t("Mistakes practised") : t("No mistakes to practise"),
    text: items.length
      ? t("Any that you missed will come back tomorrow.")
      : t("Review a game of yours, and its mistakes will come back here as questions."),
    next: onwards(school),
  }),
  ...rest,
});

/** The cards that are due. @param {School} school */
export function mistakes(school) {
  const cards = school.notebook.view().due.slice(0, MISTAKES_AT_A_TIME);
  const items = cards.map((card) => cardItem(school, card));
  return ofMistakes(school, items, { title: t("Your mistakes"), link: "mistakes" });
}

/** The faults of one review. A missed one becomes a card. @param {School} school @param {{ index: number, question: Question }[]} posed */
export function faults(school, posed) {
  /** @param {string} text @param {boolean} isRight */
  function noteTry(text, isRight) {
    const isCard = school.notebook.view().due.some(({ question }) => question === text);
    if (isCard || !isRight) school.notebook.note((progress) => progress.answerCard(progress.addCard(text), isRight));
  }
  const items = posed.map(({ index, question }) => ({
    question,
    label: t("Move {0}", index + 1),
    onFirstTry: (/** @type {boolean} */ isRight) => noteTry(JSON.stringify(question), isRight),
  }));
  return ofMistakes(school, items, { title: t("Learn from your mistakes") });
}

/** A few mistakes, puzzles to make up the number, and the day's puzzle, which is the same for everyone. @param {School} school @returns {Course} */
export function today(school) {
  const { trainer, notebook } = school;
  const { today: day, due, isDoneToday, tries: noted } = notebook.view();
  const [tries, themes, all] = [noted.slice(0, TODAY.length), familiarThemes(school), trainer.lessons()];
  return {
    title: t("Today"),
    link: "today",
    length: isDoneToday ? tries.length : TODAY.length,
    tries,
    onFirstTry: (isRight) => notebook.note((progress) => progress.noteTry(isRight)),
    item(index) {
      // A card that has been answered is no longer due.
      const card = index < TODAY.mistakes && due[index - tries.length];
      if (card) return cardItem(school, card);
      // The easiest puzzles of one theme are much alike.
      const harder = Math.floor(index / (themes.length + 1));
      if (index < TODAY.length - 1) return puzzleItem(school, themes[(day + index) % themes.length], harder);
      const { theme, title } = all[day % all.length];
      return once(trainer.puzzle(theme, TODAY.level, `day ${day}`), { label: `${t("The day's puzzle")} · ${title}` });
    },
    finish() {
      if (!isDoneToday) notebook.note((progress) => progress.noteDay());
      const text = t("Streak: {0|day|days}. There is a new set tomorrow.", notebook.view().streak);
      return { title: t("Done for today"), text, next: onwards(school) };
    },
  };
}
