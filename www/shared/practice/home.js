// The first screen of Practice: today's set, mistakes, lessons and puzzles.

import { heading } from "../dialogs/fields.js";
import { openScreen } from "../dialogs/screens.js";
import { button, el } from "../dom.js";
import { icon, labelledButton } from "../icons.js";
import { reporting } from "../lazy.js";
import { t } from "../strings.js";
import { nextLesson } from "./courses.js";
import "../dialogs/menu.css";
import "./home.css";

/** @import { IconName } from "../icons.js" */
/** @import { School } from "./courses.js" */

/** @param {School} school @param {(what: string) => unknown} open takes what `openPractice` does */
export function showHome(school, open) {
  const { trainer, notebook } = school;
  const going = (/** @type {string} */ what) => reporting(() => open(what));

  /** @param {string} what @param {IconName} name @param {string} title @param {string} about */
  function entry(what, name, title, about, className = "quiet") {
    const control = labelledButton([title, going(what)], name, `featured ${className}`);
    control.append(" ", el("small", {}, about));
    return control;
  }

  function draw() {
    const { streak, isDoneToday, answeredToday, due, lessons } = notebook.progress.standing();
    const aboutToday = isDoneToday
      ? t("Done for today. Streak: {0|day|days}.", streak)
      : answeredToday
        ? t("Carry on: {0} answered so far.", answeredToday)
        : streak
          ? t("Two minutes to keep your streak of {0|day|days}.", streak)
          : t("Five questions. Start a streak!");
    const aboutMistakes = due.length
      ? t("{0|question is|questions are} waiting.", due.length)
      : t("None is due. Reviews bring more.");
    const upcoming = nextLesson(school)?.theme;
    const rows = trainer.lessons().map(({ theme, title }, index) => {
      const isDone = lessons.includes(theme);
      const learn = button(["", going(`lesson:${theme}`)], theme === upcoming ? "upcoming" : "");
      learn.append(el("i", { className: isDone ? "done" : "" }, isDone ? icon("check") : `${index + 1}`), title);
      learn.ariaLabel = isDone ? t("{0}: finished", title) : title;
      const drill = button([t("Puzzles"), going(`puzzles:${theme}`)]);
      const level = t("Level {0} of 5", notebook.progress.level(theme));
      drill.append(" ", el("small", {}, level));
      drill.ariaLabel = `${t("Puzzles")} ${level}: ${title}`;
      return el("li", {}, learn, drill);
    });
    return [
      entry("today", streak ? "flame" : "target", t("Today"), aboutToday, ""),
      entry("mistakes", "undo", t("Your mistakes"), aboutMistakes),
      heading(t("Lessons")),
      el("ul", { className: "lessons" }, ...rows),
      entry("puzzles", "board", t("Mixed puzzles"), t("On several lessons, at your level.")),
      ...(trainer.extras?.() ?? []).map(({ theme, title, about }) => entry(`puzzles:${theme}`, "star", title, about)),
      entry("progress", "progress", t("Progress"), t("Your results over time, and your commonest mistake.")),
    ];
  }

  openScreen({
    id: "practice",
    title: () => t("Practice"),
    link: () => "practice=home",
    onReturn: ({ redraw }) => redraw(),
    draw,
  });
}
