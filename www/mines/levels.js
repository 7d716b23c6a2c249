// Choosing a board: the presets, a custom size, and whether it may need a guess.

import { closeDialog, field, note, showDialog, toggle } from "../shared/dialogs/dialog.js";
import { button, el } from "../shared/dom.js";
import { changeSettings, dealOptions, settings } from "../shared/settings.js";
import { t } from "../shared/strings.js";

/** @import { View } from "../pkg/mines/mines.js" */
/** @import { Page } from "../shared/types.js" */

/** The named boards, by rows, columns and mines as in a record's category. @returns {Record<string, string>} */
export const presetNames = () => ({
  "10x10x10": t("Default"),
  "9x9x10": t("Beginner"),
  "16x16x40": t("Intermediate"),
  "16x30x99": t("Expert"),
});

/** @param {string} size as in {@link presetNames} */
export function sizeInWords(size) {
  const [rows, columns, mines] = size.split("x").map(Number);
  return t("{0}×{1}, {2|mine|mines}", rows, columns, mines);
}

export const questionMarkToggle = () =>
  toggle(t("Question mark before the flag"), settings.questionMarks, (questionMarks) =>
    changeSettings({ questionMarks }),
  );

/** @param {Page<View>} page @param {() => void} [back] */
export function showLevels(page, back) {
  let { noguess } = dealOptions("mines", { noguess: "1" });

  /** The game checks the values, and its refusal shows in this dialog. @param {string[]} size */
  function start([rows, columns, mines]) {
    const before = page.view.id;
    page.newGame({ rows, columns, mines, noguess });
    if (page.view.id !== before) closeDialog();
  }

  const presets = Object.entries(presetNames()).map(([size, name]) => {
    const preset = button([name, () => start(size.split("x"))]);
    preset.append(note(sizeInWords(size)));
    return preset;
  });
  const { rows, columns, mines } = page.view;
  const inputs = [rows, columns, mines].map((value) =>
    el("input", { type: "text", inputMode: "numeric", value: `${value}` }),
  );
  const fields = [t("Rows"), t("Columns"), t("Mines")].map((label, index) => field(label, inputs[index]));
  const form = el(
    "form",
    { className: "stack" },
    ...fields,
    el("button", { className: "primary" }, t("Play this board")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    // This turns the full-width digits of some keyboards into plain ones.
    start(inputs.map(({ value }) => value.normalize("NFKC").trim()));
  };
  const noGuess = toggle(t("No guessing needed"), noguess === "1", (on) => {
    noguess = on ? "1" : "0";
  });
  const content = [
    el("div", { className: "menu" }, ...presets),
    noGuess,
    questionMarkToggle(),
    el("h3", {}, t("Custom board")),
    form,
  ];
  showDialog(t("Level"), content, back);
}
