// Saves a screenshot of every screen in each setting to target/screenshots, and renews the README's.
// Name settings on the command line to take only those.

import { chromium } from "@playwright/test";
import { startServer } from "../../xtask/site/server.js";
import { tour } from "../browser/screens.js";
import { bestMove, Game } from "../browser/wasm.js";

const sizes = [
  [320, 568],
  [390, 844],
  [667, 375],
  [768, 1024],
  [1440, 900],
];
const settings = sizes.flatMap(([width, height]) =>
  ["light", "dark"].flatMap((colorScheme) =>
    ["en", "ko"].map((locale) => [
      `${width}-${colorScheme}-${locale}`,
      { viewport: { width, height }, colorScheme, locale },
    ]),
  ),
);
// Zooming to 200% halves the page's pixels and doubles their size.
settings.push(["zoomed", { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2, locale: "en" }]);
settings.push(["forced-colours", { viewport: { width: 390, height: 844 }, forcedColors: "active", locale: "en" }]);

const wanted = (name) => process.argv.length < 3 || process.argv.includes(name);
const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

for (const [setting, options] of settings.filter(([name]) => wanted(name))) {
  const page = await browser.newPage({ ...options, reducedMotion: "reduce", serviceWorkers: "block" });
  await tour(page, server.url, options.locale, (name) =>
    page.screenshot({ path: `target/screenshots/${setting}/${name}.png` }),
  );
  await page.close();
  console.log(`target/screenshots/${setting}`);
}

if (wanted("readme")) {
  const game = new Game({ seed: "readme" });
  while (game.view().moves < 905) game.move(bestMove(game.view().cells, "fast"));
  const page = await browser.newPage({ viewport: { width: 900, height: 540 }, reducedMotion: "reduce" });
  await page.goto(`${server.url}#game=${game.save()}`);
  await page.waitForSelector("body[data-ready]");
  await page.keyboard.press("h");
  await page.waitForSelector("#advice[data-move]");
  await page.screenshot({ path: "docs/screenshot.png" });
}
await browser.close();
server.close();
