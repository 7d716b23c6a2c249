// Listens for a game that is dropped or pasted onto the page.

import { closest } from "../input/gestures.js";
import { lazily } from "../lazy.js";

/** @import { Page, Status } from "../types.js" */

/** @template {Status} View @param {Page<View>} page */
export function watchArrivals(page) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text")];
    // Other screens have their own use for what is pasted.
    const isOurs = !document.querySelector("dialog[open] .screen:not(#outside, #analysis)");
    // Left to itself, the browser would leave the game to show a dropped file.
    if (file) event.preventDefault();
    if (!isOurs || (event.type === "paste" || !file ? closest(event, "textarea, input") : false) || !(file || text))
      return;
    event.preventDefault();
    lazily(import("./outside.js"), ({ openOutside }) => openOutside(page, file ?? new Blob([text ?? ""])));
  }

  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
