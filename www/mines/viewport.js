// Fits a minefield to the room that it has: turned if that suits better, and zoomed as the player likes.

import { setVariables } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";

/** @import { Frame } from "../shared/board/frame.js" */

/** From one cell to the next, in pixels. A board is turned only if it would be below `EASY` otherwise. */
const [LEAST, EASY, MOST] = [11, 28, 76];
const PADDING = 8;

/** @param {Frame} frame @param {() => number} spare the height that the board could have if nothing else were being said */
export function createViewport(frame, spare) {
  const { element, signal } = frame;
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
    const [upright, turned] = [
      Math.min(width / frame.columns, height / rows),
      Math.min(width / rows, height / frame.columns),
    ];
    const isTurned = upright < EASY && turned > 1.15 * upright;
    element.classList.toggle("turned", isTurned);
    fitted = Math.min(MOST, Math.max(LEAST, isTurned ? turned : upright));
    pitch = Math.max(fitted, Math.min(MOST, settings.cellPixels));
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
    settings.cellPixels = wanted > fitted ? Math.round(Math.min(MOST, wanted)) : 0;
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
      if (pinchRatio) changeSettings({});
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
    changeSettings({});
  }

  /** @param {Event} event */
  function scrolled({ timeStamp }) {
    if (!isOurScroll) scrolledAt = timeStamp;
    isOurScroll = false;
    showEdges();
  }

  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
    element.addEventListener(type, pinch, { signal, passive: false });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  element.addEventListener("scroll", scrolled, { signal });
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  if (element.parentElement) observer.observe(element.parentElement);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    fit,
    scrollTo,
    scrolledAt: () => scrolledAt,
    /** @param {number} factor */
    zoomBy: (factor) => [zoomTo(pitch * factor), changeSettings({})],
    /** Brings cells into view: all of them if they fit, and the first in any case. @param {number[]} cells */
    reveal(cells) {
      for (const cell of cells.slice(0, 40).reverse()) {
        const [box, { left, right, top, bottom }] = [
          element.getBoundingClientRect(),
          frame.cells[cell].getBoundingClientRect(),
        ];
        const across = Math.min(0, left - pitch - box.left) + Math.max(0, right + pitch - box.right);
        const down = Math.min(0, top - pitch - box.top) + Math.max(0, bottom + pitch - box.bottom);
        scrollTo(element.scrollLeft + across, element.scrollTop + down);
      }
    },
  };
}
