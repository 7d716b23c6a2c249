// Choosing the size and the rule.

import { readRecords } from "../../pkg/archive/archive.js";
import { button, el } from "../dom.js";
import { loadArchiveModule } from "../keeping/page-archive.js";
import { preferDeal } from "../settings.js";
import { t } from "../strings.js";
import { note, toggle } from "./fields.js";
import { closeScreens, openScreen, whileWanted } from "./screens.js";

/** @import { Chooser, GameDetails, Page, Status } from "../types.js" */

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details @param {{ redraw(): void }} screen @param {Record<string, string>} deal */
function chooserFor(page, details, screen, deal) {
  /** The game checks the values, and its refusal shows on this screen. @param {Record<string, string>} wanted */
  function dealAnew(wanted) {
    const before = page.view.id;
    page.act(() => page.game.deal(`${new URLSearchParams(wanted)}`));
    if (page.view.id !== before) preferDeal(page.setup.name, wanted);
    return page.view.id !== before;
  }

  const bests = readRecords(page.game.backup()[1].text).filter(({ unaided }) => !unaided);
  /** @type {Chooser} */
  const chooser = {
    deal,
    start: (changes) => void (dealAnew({ ...deal, ...changes }) && closeScreens()),
    ruleToggle: (label, name) =>
      toggle(label, deal[name] === "1", (on) => {
        deal[name] = on ? "1" : "0";
        // A game under way is not interrupted for this.
        if (page.view.length || page.view.day || !page.view.counts) preferDeal(page.setup.name, deal);
        else dealAnew(deal);
        screen.redraw();
      }),
    sizeButton(label, size, category, about) {
      const best = bests.find((best) => best.category === category);
      const control = button([label, () => chooser.start(size)]);
      const record = best && t("Best {0}", details.measures()[0].format(best.value));
      control.append(...[about, record].flatMap((line) => (line ? el("small", {}, line) : [])));
      control.setAttribute("aria-pressed", `${Object.entries(size).every(([name, value]) => deal[name] === value)}`);
      return control;
    },
  };
  return chooser;
}

/** @template {Status} View @param {Page<View>} page @param {GameDetails<View>} details */
export async function showLevel(page, details) {
  await whileWanted(loadArchiveModule());
  const deal = details.dealOf(page.view);
  openScreen({
    title: () => t("Size and rules"),
    className: "brief",
    draw: (screen) => [
      ...details.level(page, chooserFor(page, details, screen, deal)),
      page.view.length
        ? note(
            t("A new size starts a new game, and a new rule applies from the next one. This game is kept in My games."),
          )
        : "",
    ],
  });
}
