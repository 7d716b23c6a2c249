// The switches of a minefield that is shown beside the game.

import { iconButton, labelledButton } from "../../shared/icons.js";
import { t } from "../../shared/strings.js";

/** @param {import("../board.js").Minefield} board */
export function zoomSwitch({ viewport }) {
  const control = iconButton([t("Whole board or close-up"), () => viewport?.flipZoom()], "board");
  control.className = "zoom-switch";
  return control;
}

/** @param {() => void} onFlip */
export function oddsSwitch(onFlip, isOn = false) {
  const show = () => element.setAttribute("aria-pressed", `${isOn}`);

  function flip() {
    isOn = !isOn;
    show();
    onFlip();
  }

  const element = labelledButton([t("Odds"), flip], "odds");
  show();
  return { element, flip, isOn: () => isOn };
}
