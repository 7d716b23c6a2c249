// Lets a coach play, at a speed the player sets, until any input stops it.

import "./advice.css";
import { button, el, find } from "./dom.js";
import { announce, focusBoard } from "./messages.js";
import { changeSettings, settings } from "./settings.js";
import { t } from "./strings.js";

/** @import { Page, Status } from "./types.js" */

/** The time for each move at each notch of the speed control. */
const PACES_MS = [1000, 450, 200, 90, 30, 0];

/** @type {AbortController | undefined} */
let running;
/** Whether the position is changing by autoplay's own move. */
let moving = false;

function stopAutoplay() {
  running?.abort();
  running = undefined;
}

/** A change from anywhere else, such as another tab, ends autoplay. */
function stopOnOtherChange() {
  if (!moving) stopAutoplay();
}

/** @param {AbortSignal} signal */
function showControls(signal) {
  const speed = el("input", {
    type: "range",
    min: "0",
    max: `${PACES_MS.length - 1}`,
    value: `${settings.autoplaySpeed}`,
  });
  speed.oninput = () => changeSettings({ autoplaySpeed: speed.valueAsNumber });
  const controls = el(
    "div",
    { id: "autoplay" },
    el("label", {}, t("Speed"), speed),
    button([t("Stop"), stopAutoplay], "primary"),
  );
  find("#advice").before(controls);
  signal.addEventListener("abort", () => {
    if (controls.contains(document.activeElement)) focusBoard();
    controls.remove();
    announce(t("Autoplay stopped."));
  });

  const interrupt = (/** @type {Event} */ event) => {
    const key = event instanceof KeyboardEvent ? event.key : "";
    const onControls = event.target instanceof Node && controls.contains(event.target);
    // Reaching and working the controls is not an interruption.
    if (/^(Tab|Shift)$/.test(key) || (onControls && /^(|Arrow.*|Home|End|Enter| )$/.test(key))) return;
    stopAutoplay();
    // The key that starts autoplay must not start it again.
    if (event instanceof KeyboardEvent && event.code === "KeyP") event.stopPropagation();
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, interrupt, { signal, capture: true });
}

/**
 * @template {Status} View
 * @param {Page<View>} page
 * @param {(stopped: AbortSignal) => Promise<(() => View) | undefined>} choose finds the next move, and returns how to make it
 */
export async function autoplay(page, choose) {
  stopAutoplay();
  if (page.view.over) return;
  page.onChange(stopOnOtherChange);
  running = new AbortController();
  const { signal } = running;
  showControls(signal);
  while (!signal.aborted) {
    const pace = PACES_MS[settings.autoplaySpeed] ?? PACES_MS[2];
    const [move] = await Promise.all([choose(signal), pace && new Promise((done) => setTimeout(done, pace))]);
    if (signal.aborted) return;
    // Another tab may have moved since the coach was asked.
    if (!move || page.act(() => page.game.view())) break;
    moving = true;
    page.game.markCoached(page.view.id);
    page.act(move);
    moving = false;
    if (page.view.over) break;
  }
  if (!signal.aborted) stopAutoplay();
}
