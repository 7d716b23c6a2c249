// Games from elsewhere: a file or a paste is read, and opens in analysis. Nothing stored is changed.

import { linkedGame } from "../../pkg/archive/archive.js";
import init, { checkSize, readGame } from "../../pkg/outside/outside.js";
import { buttonRow, note } from "../dialogs/fields.js";
import { filePicker } from "../dialogs/files.js";
import { openScreen, whileWanted } from "../dialogs/screens.js";
import { canLink } from "../dialogs/share.js";
import { button, el } from "../dom.js";
import { loadArchiveModule } from "../keeping/page-archive.js";
import { fetched, reporting } from "../lazy.js";
import { clearNotice, notify } from "../messages.js";
import { t } from "../strings.js";
import { openAnalysis } from "./open.js";

/** @import { GameName, Page, Status } from "../types.js" */

const PAGES = { 2048: "./", slide: "slide.html", mines: "mines.html" };
/** A longer paste is read without being put into the box, which would hang the tab. */
const MOST_SHOWN_LETTERS = 20_000;

/** Tilebox's own links are pasted too. @param {Blob} file */
async function read(file) {
  checkSize(file.size);
  const text = await file.text();
  const [, page, link] =
    text.match(/^\s*https?:\S*?(?:(slide|mines)(?:\.html)?)?(?:\?[^#\s]*)?#(\S*(?:game|board)=\S+)\s*$/) ?? [];
  if (link) {
    const linked = /** @type {GameName} */ (page ?? "2048");
    return { game: linked, save: linkedGame(linked, link) };
  }
  return readGame(new Uint8Array(await file.arrayBuffer()));
}

/** @template {Status} View @param {Page<View>} page @param {Blob} file */
export async function openOutside(page, file) {
  const [details] = await whileWanted(Promise.all([page.setup.details(), fetched(init()), loadArchiveModule()]));
  const { game, save } = await whileWanted(read(file));
  clearNotice();
  if (game === page.setup.name) return openAnalysis(page, details, save);
  if (canLink) location.assign(`${PAGES[game]}#game=${save}&analyse=1`);
  else notify(t("That is another of the Tilebox games. This file holds only 2048."));
}

/** @template {Status} View @param {Page<View>} page */
export function showOutside(page) {
  const open = (/** @type {Blob} */ file) => reporting(() => openOutside(page, file))();
  const box = el("textarea", { rows: 5, spellcheck: false, ariaLabel: t("Paste here"), placeholder: t("Paste here") });
  box.onpaste = (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
    event.preventDefault();
    box.value = text.length <= MOST_SHOWN_LETTERS ? text : "";
    open(file && !text ? file : new Blob([text]));
  };
  const takes = {
    2048: t("A position code, rows of numbers, the original 2048's save, or a 2048verse replay (.vrs)."),
    slide: t("A scramble, with its solution in the usual notation if you have one: 1 2 3/4 0 6/7 5 8 UL"),
    mines: t("A replay from another Minesweeper: .avf, .rmv, .mvf or .evf."),
  };
  openScreen({
    title: () => t("Open a game"),
    id: "outside",
    draw: () => [
      el("p", {}, takes[page.setup.name]),
      box,
      buttonRow(
        ...filePicker(t("Choose a file"), open),
        button([t("Open"), () => open(new Blob([box.value]))], "primary"),
      ),
      note(
        t(
          "It opens on the analysis board, and your own game stays as it is. You can also paste or drop it straight onto the game.",
        ),
      ),
    ],
  });
}
