// The screen that asks questions, one try at a time.

import { frame } from "../dialogs/fields.js";
import { alignHistory, openScreen, whileWanted } from "../dialogs/screens.js";
import { button, el } from "../dom.js";
import { confetti } from "../endings/confetti.js";
import { cue } from "../endings/feedback.js";
import { icon } from "../icons.js";
import { onKeys } from "../input/keys.js";
import { reporting } from "../lazy.js";
import { announce } from "../messages.js";
import { t } from "../strings.js";
import "../board/shapes.css";
import "./drill.css";

/** @import { Action } from "../types.js" */
/** @import { Course, Item } from "./courses.js" */
/** @import { Quiz, Trainer, Words } from "./types.js" */

/** More questions than this are counted in words alone. */
const MOST_DOTS = 12;

/** @param {Course} course @param {number} index */
const fetchItem = async (course, index) => (index < course.length ? course.item(index) : undefined);

/** @param {Trainer} trainer @param {Course} first @param {Action} leave the way to the rest of Practice */
export async function openDrill(trainer, first, [leaveLabel, leave]) {
  let course = first;
  /** How each first try went. @type {boolean[]} */
  let results = [...(course.tries ?? [])];
  let index = results.length;
  let life = new AbortController();
  const firstItem = await whileWanted(fetchItem(course, index));
  const [place, idea, stage, words, actions] = ["place", "idea", "stand", "words", "buttons"].map((className) =>
    el("div", { className }),
  );
  // It takes the focus for each question, and a keyboard can then scroll it.
  Object.assign(words, { tabIndex: 0, role: "group", ariaLabel: t("Question") });
  const screen = openScreen({
    id: "drill",
    className: "full",
    title: () => course.title,
    // Without one, a reload returns to the review below.
    link: first.link ? () => `practice=${course.link}` : undefined,
    draw: () => [place, idea, stage, words, actions],
  });
  screen.signal.addEventListener("abort", () => life.abort());

  /** Takes away the last try, and returns the signal of what follows. */
  function clear() {
    life.abort();
    life = new AbortController();
    const press = () => /** @type {HTMLElement | null} */ (actions.querySelector(".primary"))?.click();
    const isActive = () => screen.isTop() && screen.element.dataset.state !== "asking";
    onKeys({ shortcuts: { enter: press, space: press }, isActive, signal: life.signal });
    return life.signal;
  }

  /** @param {string} state @param {Words} content @param {Action[]} choices the first is the main one */
  function conclude(state, content, choices) {
    const buttons = choices.map(([label, run], place) => button([label, reporting(run)], place ? "" : "primary"));
    screen.element.dataset.state = state;
    words.replaceChildren(...content);
    words.scrollTop = 0;
    actions.replaceChildren(...buttons.toReversed());
    buttons[0].focus({ preventScroll: true });
    announce([...words.querySelectorAll("p, h3")].map(({ textContent }) => textContent).join(" "));
  }

  /** @param {string} label */
  function showPlace(label) {
    const { length } = course;
    const dot = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      el("i", { className: at in results ? (results[at] ? "good" : "bad") : at === index ? "now" : "" });
    const count =
      length && Number.isFinite(length)
        ? t("{0} of {1}", Math.min(index + 1, length), length)
        : results.length
          ? t("{0} of {1} right", results.filter(Boolean).length, results.length)
          : "";
    const dots = el("span", { className: "dots", role: "img", ariaLabel: count });
    dots.append(...Array.from({ length: length <= MOST_DOTS ? length : 0 }, dot));
    place.replaceChildren(el("span", {}, label), dots.firstChild ? dots : el("span", {}, count));
  }

  /** Plain text gets a paragraph, with any heading at its start. @param {Words} content @param {string} [heading] */
  function paragraphs(content, heading) {
    const [lead, ...rest] = typeof content[0] === "string" ? content : ["", ...content];
    const opening = el("p", {}, heading ? el("b", { className: "verdict" }, `${heading} `) : "", lead);
    return [opening, ...rest.map((part) => (typeof part === "string" ? el("p", {}, part) : part))];
  }

  /** @param {Item} item @param {boolean} [isRevealed] */
  async function pose(item, isRevealed = false) {
    const [signal, element] = [clear(), el("div")];
    const status = el("div", { className: "status" });
    let isOpen = !isRevealed;
    /** @param {boolean} isRight */
    function noteTry(isRight) {
      isOpen = false;
      if (!(index in results)) {
        results[index] = isRight;
        item.onFirstTry?.(isRight);
        course.onFirstTry?.(isRight);
      }
      showPlace(item.label);
    }
    /** @param {Promise<Item | undefined>} [coming] @returns {Action} */
    const next = (coming) => [index + 1 < course.length ? t("Next") : t("Finish"), () => advance(index + 1, coming)];
    /** @type {Action[]} */
    const [again, reveal] = [
      [t("Try again"), () => pose(item)],
      [t("Show the answer"), () => pose(item, true)],
    ];
    /** @type {Quiz} */
    const quiz = {
      signal,
      isLesson: !!course.idea,
      isOpen: () => isOpen && !signal.aborted,
      say(...content) {
        if (!quiz.isOpen()) return;
        status.replaceChildren(...paragraphs(content));
        announce(status.textContent ?? "");
      },
      right(...content) {
        if (!quiz.isOpen()) return;
        noteTry(true);
        cue("right");
        // The next one is made while this one's reason is read.
        conclude("right", paragraphs(content, t("Correct!")), [next(fetchItem(course, index + 1))]);
      },
      wrong(...content) {
        if (!quiz.isOpen()) return;
        noteTry(false);
        cue("wrong");
        conclude("wrong", paragraphs(content, t("Not this time.")), [again, reveal]);
      },
    };
    stage.replaceChildren(frame(element));
    showPlace(item.label);
    let posed;
    try {
      posed = trainer.pose(element, item.question, quiz);
    } catch {
      // Counted as right, a damaged card stops coming back.
      noteTry(true);
      return conclude("wrong", paragraphs([t("This question is damaged and cannot be shown.")]), [next()]);
    }
    const { board, keys, prompt, tools = [] } = posed;
    signal.addEventListener("abort", () => board.destroy());
    if (isRevealed) {
      noteTry(false);
      const content = await posed.reveal();
      if (!signal.aborted) conclude("shown", paragraphs(content), [next(), again]);
      return;
    }
    onKeys({ ...keys, isActive: () => screen.isTop() && quiz.isOpen(), signal });
    screen.element.dataset.state = "asking";
    words.replaceChildren(el("p", { className: "prompt" }, prompt), status);
    actions.replaceChildren(button([reveal[0], reporting(reveal[1])]), ...tools);
    words.focus({ preventScroll: true });
    announce([index ? "" : course.idea, prompt].join(" "));
  }

  function finish() {
    clear();
    const { title = "", text = "", next } = course.finish?.() ?? {};
    const medal = el("div", { className: "medal" }, icon(course.link === "today" ? "flame" : "check"));
    showPlace(results.length ? t("{0} of {1} right at the first try", results.filter(Boolean).length, index) : "");
    stage.replaceChildren(medal);
    /** @type {Action[]} */
    const choices = [[leaveLabel, () => [screen.close(), leave()]]];
    if (next) choices.unshift([next[0], () => begin(next[1])]);
    conclude("done", [el("h3", {}, title), el("p", {}, text)], choices);
    if (results.length === (course.tries?.length ?? 0)) return;
    cue("win");
    confetti(medal);
  }

  /** @param {number} to @param {Promise<Item | undefined> | Item} [coming] */
  async function advance(to, coming) {
    // The board stays until the next is there, but can no longer be answered or play on.
    const picture = stage.firstChild?.cloneNode(true);
    const signal = clear();
    if (picture) stage.replaceChildren(picture);
    for (const control of actions.querySelectorAll("button")) control.disabled = true;
    const item = await (coming ?? fetchItem(course, to));
    if (signal.aborted) return;
    index = to;
    idea.replaceChildren(item && course.idea ? el("p", {}, course.idea) : "");
    if (item) return pose(item);
    if (to >= course.length) return finish();
    conclude("wrong", paragraphs([t("No puzzle could be made just now.")]), [[t("Try again"), () => advance(to)]]);
  }

  /** @param {Course} other */
  function begin(other) {
    [course, results] = [other, []];
    screen.redraw();
    alignHistory();
    return advance(0);
  }

  await advance(index, Promise.resolve(firstItem));
}
