// Fits a minefield to the room that it has: turned if that suits better, and zoomed as the player likes.

import { setVariables } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";

/** @import { Frame } from "../shared/board/frame.js" */

/** From one cell to the next, in pixels. A board is turned only if it would be below `EASY` otherwise. */
const [LEAST, EASY, MOST] = [11, 28, 76];
/** Below the first, the coach's letters cannot be read, so a board beside the game is shown at the second. */
const [TINY, CLOSE_UP] = [18, 25];
/** A board beside the game is only looked at when it is whole, so it may be smaller. */
const LEAST_ASIDE = 7;
const PADDING = 8;
/** About how much of the height of the window a large board has in play. */
const SHARE_IN_PLAY = 0.7;

/**
 * @typedef {object} Fitting
 * @property {() => number} [spare] The height that the board could have if nothing else were being said.
 * @property {boolean} [isAside] A board beside the game has a zoom of its own, and starts close up if it is tiny.
 * @property {boolean} [isUpright] It is never turned.
 */

/** @param {Frame} frame @param {Fitting} fitting */
export function createViewport(frame, { spare = () => 0, isAside, isUpright }) {
  const { element, signal } = frame;
  /** @type {{ cellPixels?: number }} */
  const zoom = isAside ? {} : settings;
  const keepZoom = () => isAside || changeSettings({});
  /** The cells that are being talked about. @type {number[]} */
  let subject = [];
  let [pitch, fitted, scrolledAt, isOurScroll] = [0, 0, Number.NEGATIVE_INFINITY, false];

  /** Shades the sides where there is more. */
  function showEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight, parentElement } = element;
    const more = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    if (parentElement)
      setVariables(
        parentElement,
        Object.fromEntries(Object.entries(more).map(([side, pixels]) => [`more-${side}`, +(pixels > 4)])),
      );
  }

  function fit() {
    const { clientWidth = 0, clientHeight = 0 } = element.parentElement ?? {};
    if (!frame.columns || !clientWidth) return;
    const [width, height, rows] = [
      clientWidth - PADDING,
      clientHeight + spare() - PADDING,
      frame.cells.length / frame.columns,
    ];
    const pitches = (/** @type {number} */ across, /** @type {number} */ down) => [
      Math.min(across / frame.columns, down / rows),
      Math.min(across / rows, down / frame.columns),
    ];
    // Beside the game it lies as it did in play, so that the player knows it again.
    const [upright, turned] = isAside ? pitches(innerWidth, SHARE_IN_PLAY * innerHeight) : pitches(width, height);
    const isTurned = !isUpright && upright < EASY && turned > 1.15 * upright;
    element.classList.toggle("turned", isTurned);
    fitted = Math.min(MOST, Math.max(isAside ? LEAST_ASIDE : LEAST, pitches(width, height)[+isTurned]));
    pitch = Math.max(fitted, Math.min(MOST, zoom.cellPixels ?? (fitted < TINY ? CLOSE_UP : 0)));
    element.classList.toggle("tiny", fitted < TINY);
    element.style.setProperty("--pitch", `${Math.floor(pitch * 4) / 4}px`);
    showEdges();
  }

  /** @param {number} left @param {number} top */
  function scrollTo(left, top) {
    const before = [element.scrollLeft, element.scrollTop].join();
    element.scrollTo(left, top);
    isOurScroll ||= before !== [element.scrollLeft, element.scrollTop].join();
  }

  /** Zooms about a point on the screen, by default the middle of the board. @param {number} wanted @param {{ x: number, y: number }} [about] */
  function zoomTo(wanted, about) {
    const [box, before] = [element.getBoundingClientRect(), pitch];
    const { x, y } = about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [across, down] = [element.scrollLeft + x - box.x, element.scrollTop + y - box.y];
    zoom.cellPixels = wanted > fitted ? Math.round(Math.min(MOST, wanted)) : 0;
    fit();
    const after = element.getBoundingClientRect();
    scrollTo((across * pitch) / before - x + after.x, (down * pitch) / before - y + after.y);
  }

  /** The pitch for each pixel between the fingers. */
  let pinchRatio = 0;

  /** @param {TouchEvent} event */
  function pinch(event) {
    const [a, b] = event.touches;
    if (!b) {
      if (pinchRatio) keepZoom();
      pinchRatio = 0;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    pinchRatio ||= pitch / apart;
    zoomTo(pinchRatio * apart, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
  }

  /** A pinch on a touchpad arrives so. @param {WheelEvent} event */
  function wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(pitch - Math.sign(event.deltaY) * 2, { x: event.clientX, y: event.clientY });
    keepZoom();
  }

  /** @param {Event} event */
  function scrolled({ timeStamp }) {
    if (!isOurScroll) scrolledAt = timeStamp;
    isOurScroll = false;
    showEdges();
  }

  /** How far the board must scroll, across and down, to show a cell with a margin. @param {number} cell */
  function wayTo(cell, margin = pitch) {
    const [box, { left, right, top, bottom }] = [element, frame.cells[cell]].map((it) => it.getBoundingClientRect());
    return [
      Math.min(0, left - margin - box.left) + Math.max(0, right + margin - box.right),
      Math.min(0, top - margin - box.top) + Math.max(0, bottom + margin - box.bottom),
    ];
  }

  /** Brings cells into view: all of them if they fit, and the first in any case. @param {number[]} cells */
  function reveal(cells, margin = pitch) {
    for (const cell of cells.slice(0, 40).reverse()) {
      const [across, down] = frame.cells[cell] ? wayTo(cell, margin) : [0, 0];
      scrollTo(element.scrollLeft + across, element.scrollTop + down);
    }
  }

  function showSubject() {
    // So wide a margin puts a cell that is out of sight in the middle.
    const isHidden = frame.cells[subject[0]] && wayTo(subject[0], 0).some(Boolean);
    if (isHidden) reveal([subject[0]], (Math.min(element.clientWidth, element.clientHeight) - pitch) / 2);
    reveal(subject);
  }

  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
    element.addEventListener(type, pinch, { signal, passive: false });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  element.addEventListener("scroll", scrolled, { signal });
  const observer = new ResizeObserver(() => requestAnimationFrame(() => [fit(), showSubject()]));
  // A board may be mounted just before it is put in its place.
  queueMicrotask(() => element.parentElement && !signal.aborted && observer.observe(element.parentElement));
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    fit,
    scrollTo,
    scrolledAt: () => scrolledAt,
    /** @param {number} factor */
    zoomBy: (factor) => [zoomTo(pitch * factor), keepZoom()],
    /** Changes between the whole board and a close-up. */
    flipZoom: () => [zoomTo(pitch > fitted ? 0 : CLOSE_UP), showSubject()],
    reveal,
    /** Keeps these cells in view, once the words about them have taken their room. @param {number[]} cells */
    follow(cells) {
      subject = cells;
      if (cells.length) requestAnimationFrame(showSubject);
    },
  };
}
