// What every game's page does: load, open links, follow other tabs, and turn each change into paint.

import { find, setText } from "./dom.js";
import { onShortcuts } from "./keys.js";
import { lazily } from "./lazy.js";
import {
  announce,
  clearNotice,
  focusBoard,
  hideResult,
  notify,
  showAdvice,
  showResult,
  showSaved,
} from "./messages.js";
import { prepareOffline, takeWaitingUpdate } from "./offline.js";
import { applySettings, changeSettings, loadSettings, preferredDeal, SETTINGS_KEY, settings } from "./settings.js";
import { allWords, dayName, explain, t } from "./strings.js";

/** @import { Action, GameSetup, Page, Status } from "./types.js" */
/** @typedef {{ error: unknown, actions?: Action[] }} Refusal */

/**
 * Opens one of the shared dialogs.
 * @template {Status} View
 * @param {Page<View>} page @param {"showMenu" | "showShare" | "showReplayOfCurrent"} name
 */
function openDialog(page, name) {
  const loading = Promise.all([import("./dialogs/menu.js"), page.setup.details()]);
  return lazily(loading, ([dialogs, details]) => dialogs[name](page, details));
}

/** @param {string} id @param {boolean} enabled */
function enable(id, enabled) {
  const control = /** @type {HTMLButtonElement} */ (find(id));
  // A disabled button that keeps the focus swallows keys.
  if (!enabled && control === document.activeElement) focusBoard();
  control.disabled = !enabled;
}

/**
 * Paints the view. Only a new position brings up the end-of-game message or is announced.
 * @template {Status} View
 * @param {Page<View>} page @param {boolean} isNew @param {Refusal} [refusal]
 */
function show(page, isNew, refusal) {
  const { setup, view, game } = page;
  setup.paint(view);
  enable("#back", view.canUndo);
  enable("#redo", view.canRedo);
  document.body.toggleAttribute("data-won", view.won);
  document.body.toggleAttribute("data-over", view.over);
  const daily = view.day ? t("Daily game, {0}. Streak: {1|day|days}.", dayName(view.day), view.streak) : "";
  setText(find("#caption"), daily || (view.length ? "" : setup.tip()));
  showSaved(view.saved);
  const problems = [...(refusal ? [refusal.error] : []), ...game.takeNotices()];
  if (problems.length) allWords().then(() => notify(problems.map(explain).join(" "), refusal?.actions));
  if (!isNew) return;

  const result = setup.result(view, page);
  if (result && view.day) result.actions.push([t("Share result"), () => openDialog(page, "showShare")]);
  if (result) showResult(result);
  else hideResult();
  announce(`${setup.describe(view)} ${result ? `${result.title} ${result.text}` : ""}`.trim());
}

/**
 * @template {Status} View
 * @param {GameSetup<View>} setup
 */
function createPage(setup) {
  const game = setup.resume(preferredDeal(setup.name));
  /** @type {Set<() => void>} */
  const listeners = new Set();
  const place = (/** @type {View} */ view) => `${view.id} ${view.cursor} ${view.length}`;

  /** @type {Page<View>} */
  const page = {
    setup,
    game,
    view: game.view(),
    act(change, refusalActions) {
      const [synced, before] = [game.sync(), page.view];
      /** @type {Refusal | undefined} */
      let refusal;
      try {
        page.view = change();
        if (before.id !== page.view.id) clearNotice();
      } catch (error) {
        page.view = game.view();
        refusal = { error, actions: refusalActions };
      }
      const changed = synced || place(before) !== place(page.view);
      if (changed) {
        showAdvice();
        for (const listener of listeners) listener();
      }
      show(page, changed, refusal);
      return changed;
    },
    newGame(deal) {
      page.act(() => {
        const fragment = deal ? `${new URLSearchParams(deal)}` : preferredDeal(setup.name);
        if (!deal) return openPreferred(fragment);
        const view = game.open(fragment);
        changeSettings({ deals: { ...settings.deals, [setup.name]: fragment } });
        return view;
      });
    },
    onChange: (listener) => listeners.add(listener),
    refresh() {
      page.view = game.view();
      showAdvice();
      for (const listener of listeners) listener();
      show(page, true);
    },
  };

  /** New game must work even if the stored preference is no longer valid. @param {string} fragment */
  function openPreferred(fragment) {
    try {
      return game.open(fragment);
    } catch {
      return game.open("");
    }
  }
  return page;
}

/**
 * @template {Status} View
 * @param {Page<View>} page
 */
function openLink(page) {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  // With the fragment gone, a reload resumes the game and does not start it over.
  history.replaceState(null, "", location.pathname + location.search);
  document.querySelector("dialog")?.dispatchEvent(new Event("cancel"));
  page.act(() => {
    const view = page.game.open(fragment);
    if (new URLSearchParams(fragment).has("replay")) openDialog(page, "showReplayOfCurrent");
    return view;
  });
}

/**
 * @template {Status} View
 * @param {Page<View>} page
 */
function listen(page) {
  const { game, setup } = page;
  const undo = () => page.act(() => game.undo());
  const redo = () => page.act(() => game.redo());
  const hint = () => setup.hint(page);
  const newGame = () => page.newGame();
  const menu = () => openDialog(page, "showMenu");
  for (const [id, run] of Object.entries({ back: undo, redo, hint, new: newGame, menu })) find(`#${id}`).onclick = run;
  const dismiss = () => [hideResult(), clearNotice()];
  onShortcuts({
    u: undo,
    "ctrl+z": undo,
    r: redo,
    "ctrl+shift+z": redo,
    "ctrl+y": redo,
    h: hint,
    n: newGame,
    m: menu,
    escape: dismiss,
  });

  addEventListener("hashchange", () => openLink(page));
  addEventListener("storage", async ({ key }) => {
    if (key !== SETTINGS_KEY) return page.act(() => game.view());
    loadSettings();
    await applySettings();
    page.refresh();
  });
  const watch = (/** @type {boolean} */ watched) =>
    page.act(() => {
      game.setWatched(watched);
      return game.view();
    });
  document.addEventListener("visibilitychange", () => watch(!document.hidden));
  addEventListener("pageshow", () => watch(!document.hidden));
  addEventListener("pagehide", () => watch(false));
}

/**
 * Loads a game and shows it. `wire` adds the game's own input before the page says it is ready.
 * @template {Status} View
 * @param {GameSetup<View>} setup @param {(page: Page<View>) => void} wire
 */
export async function startPage(setup, wire) {
  const settingsWereReadable = loadSettings();
  await Promise.all([setup.init(), applySettings(setup.firstWords), takeWaitingUpdate()]);
  find("#table").role = "grid";
  const page = createPage(setup);
  page.game.setWatched(!document.hidden);
  if (!settingsWereReadable) notify(t("Your settings could not be read. They are kept, and the defaults are in use."));
  wire(page);
  listen(page);
  openLink(page);
  page.refresh();
  document.body.dataset.ready = "";
  allWords();
  prepareOffline();
}
