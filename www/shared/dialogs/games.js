// My games: resume, replay, review or delete any stored game.

import { button, el } from "../dom.js";
import { notify } from "../messages.js";
import { dayName, explain, t } from "../strings.js";
import { buttonRow, closeDialog, frame, note, showDialog } from "./dialog.js";
import { showReplay } from "./replay.js";
import { markNames, newestFirst, peek } from "./stored.js";
import { transferButtons } from "./transfer.js";
import "./cards.css";

/** @import { Action, GameDetails, Page, Status } from "../types.js" */

/** Games are played through only when they are shown, so a long list opens at once. */
const PAGE_SIZE = 12;

/**
 * @template {Status} View
 * @param {GameDetails<View>} details @param {View} view
 */
function thumbnail(details, view) {
  if (details.thumbnail) return details.thumbnail(view);
  const { element, paint } = details.createPreview();
  paint(view);
  return element;
}

/**
 * @template {Status} View
 * @param {GameDetails<View>} details @param {View} view @param {boolean} isCurrent @param {Action[]} actions
 */
function card(details, view, isCurrent, actions) {
  const date = new Date(view.playedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const daily = view.day ? [t("Daily {0}", dayName(view.day))] : [];
  const state = view.won ? t("Won") : view.over ? t("Game over") : t("Unfinished");
  const tags = [
    isCurrent ? t("Playing now") : state,
    details.categoryName(view.category),
    ...daily,
    ...markNames(view),
  ];
  return el(
    "li",
    {},
    Object.assign(frame(thumbnail(details, view)), { ariaHidden: "true" }),
    el("div", {}, el("h3", {}, details.summary(view)), note(date), note(tags.join(" · "))),
    buttonRow(...actions.map((action) => button(action))),
  );
}

/**
 * @template {Status} View
 * @param {Page<View>} page @param {GameDetails<View>} details @param {() => void} back
 * @param {number} [wanted] how many games to show at first
 */
export function showGames(page, details, back, wanted = PAGE_SIZE) {
  const { game } = page;
  const ids = newestFirst(page);
  const list = el("ul", { className: "cards" });
  let shown = 0;
  const again = () => showGames(page, details, back, shown);

  /** @param {number} id @param {HTMLElement} item */
  function remove(id, item) {
    try {
      const save = game.delete(id);
      const restore = () => [game.restore(id, save), again()];
      (item.nextElementSibling ?? item.previousElementSibling)?.querySelector("button")?.focus();
      item.remove();
      page.act(() => game.view());
      notify(t("Game deleted."), [[t("Put back"), restore]]);
    } catch (error) {
      notify(explain(error));
    }
  }

  /** @param {number} id */
  function add(id) {
    const view = peek(page, id);
    if (!view) return;
    const { review } = details;
    /** @type {Action[]} */
    const actions = [[t("Resume"), () => [closeDialog(), page.act(() => game.openStored(id))]]];
    if (view.length) actions.push([t("Replay"), () => showReplay(page, details, id, again)]);
    if (review?.suits(view)) actions.push([t("Review"), () => review.show(page, id, again)]);
    if (id !== page.view.id) actions.push([t("Delete"), () => remove(id, item)]);
    const item = list.appendChild(card(details, view, id === page.view.id, actions));
  }

  /** @param {number} count */
  function extend(count) {
    for (const id of ids.slice(shown, shown + count)) add(id);
    shown += count;
    more.hidden = shown >= ids.length;
    // Passes on any notice about a game that could not be read.
    page.act(() => game.view());
  }

  const more = button([
    t("Show more"),
    () => {
      const last = list.lastElementChild;
      extend(PAGE_SIZE);
      last?.nextElementSibling?.querySelector("button")?.focus();
    },
  ]);
  const aside = game.keptAside();
  const asideNote = aside
    ? [note(t("Kept aside and included in exports: {0|unreadable item|unreadable items}.", aside))]
    : [];
  showDialog(t("My games"), [transferButtons(page, again), ...asideNote, list, more], back);
  extend(wanted);
}
