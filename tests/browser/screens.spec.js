// Every screen: accessible, fitting, and translated.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { tour } from "./screens.js";
import { ROOT, sentences } from "./sentences.js";
import { expect, open, test } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** It loads axe once for each page, and has it describe only what fails. */
async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 90)}`));
  });
}

/** What is too small to tap, spills out of its box, breaks mid-word, or is in the wrong language. */
function flaws(language) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...scope.querySelectorAll("*")].filter(
    (element) => element.checkVisibility() && !element.closest(".unseen, .solution"),
  );
  const name = (element) => element.outerHTML.slice(0, 90);
  const small = shown.filter(
    (element) =>
      element.matches("button:not(.editor *), a, select") && Math.min(element.offsetWidth, element.offsetHeight) < 44,
  );
  const spilling = shown.filter(
    (element) =>
      element.matches("button, .figure, .body, .bar, .scores, .controls, .extra, nav") &&
      element.scrollWidth > element.clientWidth + 1,
  );
  const isSplit = (node) => {
    const range = new Range();
    range.selectNode(node);
    return /^\S+$/.test(node.data ?? "") && range.getClientRects().length > 1;
  };
  const split = shown.filter((element) => element.matches("button") && [...element.childNodes].some(isSplit));
  const words = shown.flatMap((element) => [...element.childNodes].map((node) => node.data ?? "")).join(" ");
  const english =
    language === "ko"
      ? (words
          .replace(/Tilebox|3BV|WASD|Ctrl|Esc|Home|End|Enter|Space|English|2048verse|\.[a-z]{3}\b/g, "")
          .match(/[a-z]{3,}/gi) ?? [])
      : [];
  const sideways = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  return [
    ...small.map((element) => `small: ${name(element)}`),
    ...spilling.map((element) => `spills: ${name(element)}`),
    ...split.map((element) => `splits a word: ${name(element)}`),
    ...english,
    ...sideways,
  ];
}

/** In each language, the first is also put before axe. */
const LOOKS = {
  en: [
    [320, 568, "light"],
    [640, 360, "dark"],
    [1440, 900, "dark"],
  ],
  ko: [
    [320, 568, "dark"],
    [667, 375, "light"],
  ],
};

for (const [locale, looks] of Object.entries(LOOKS)) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("every screen is sound at every size", async ({ page, site }) => {
      await tour(page, site, locale, async (name) => {
        for (const [width, height, colorScheme] of looks.toReversed()) {
          await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme })]);
          await page.evaluate(() => new Promise(requestAnimationFrame));
          expect.soft(await page.evaluate(flaws, locale), `${name} at ${width}`).toEqual([]);
        }
        expect.soft(await violations(page), name).toEqual([]);
      });
    });
  });
}

for (const [locale, [width, height, colorScheme]] of Object.entries(LOOKS).flatMap(([locale, looks]) =>
  looks.map((look) => [locale, look]),
)) {
  test.describe(`${width}×${height}, ${colorScheme}, ${locale}`, () => {
    test.use({ viewport: { width, height }, colorScheme, locale, reducedMotion: "reduce" });

    test("the menu needs no scrolling", async ({ page }) => {
      const hidden = () => page.locator("dialog .body").evaluate((body) => body.scrollHeight - body.clientHeight);
      await open(page, "#seed=abc");
      await page.click("#menu");
      expect(await hidden()).toBe(0);
    });

    test("the board, the figures and Undo fit without scrolling, and the board uses the screen", async ({ page }) => {
      for (const address of ["#size=8", "slide.html", "mines.html"]) {
        await open(page, address);
        for (const selector of ["#table", ".scores", "#back"])
          await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
        expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(0.75 * Math.min(width, height));
      }
    });
  });
}

test("the figures of a long game fit their row", async ({ page }) => {
  for (const address of ["", "slide.html", "mines.html"]) {
    await open(page, address);
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [667, 375],
      [1100, 880],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const spill = await page.locator(".scores").evaluate((row) => {
        const long = { timer: "59:59", "mines-left": "9999", moves: "9999", score: "99999999", best: "99999999" };
        for (const figure of row.querySelectorAll("b[id]")) {
          const text = row.querySelector("#timer") && figure.id === "best" ? "59.9 s" : long[figure.id];
          figure.style.setProperty("--digits", text.length);
          figure.textContent = text;
        }
        return row.scrollWidth - row.clientWidth;
      });
      expect(spill, `${address} at ${width}`).toBe(0);
    }
  }
});

test("every language file has exactly the sentences in the source, with the same values", () => {
  const folder = join(ROOT, "www/shared/languages");
  const values = (sentence) => [...new Set(sentence.match(/\{\d/g))].sort();
  expect(readdirSync(folder)).toContain("ko.json");
  for (const file of readdirSync(folder)) {
    const dictionary = JSON.parse(readFileSync(join(folder, file), "utf8"));
    expect(Object.keys(dictionary).sort()).toEqual(sentences().sort());
    for (const [english, translated] of Object.entries(dictionary))
      expect(values(translated), english).toEqual(values(english));
  }
});
