// `?embed`: boards in iframes.

import AxeBuilder from "@axe-core/playwright";
import { arrow, cells, expect, open, ready, reload, started, test, withSettings } from "./site.js";
import { Game } from "./wasm.js";

test.use({ serviceWorkers: "allow" });

/** A page of the site's own origin, where frames would share the most. It notes what they tell it. */
async function host(page, addresses, [width, height] = [340, 520]) {
  const frames = addresses.map(
    (address) => `<iframe title="Game" width="${width}" height="${height}" src="${address}"></iframe>`,
  );
  const script = `told = []; onmessage = ({ data, source }) => told.push({ ...data, frame: Array.from(frames).indexOf(source) })`;
  const body = `<!doctype html><link rel="icon" href="data:,"><script>${script}</script>${frames.join("")}`;
  await page.route("**/blog.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("blog.html");
  const handles = await page.$$("iframe");
  const loaded = await Promise.all(handles.map((handle) => handle.contentFrame()));
  for (const frame of loaded) await ready(frame);
  return loaded;
}

const told = (page) => page.evaluate(() => window.told);
const play = (frame, direction) => frame.press("#table", arrow(direction));

const everythingStored = (page) =>
  page.evaluate(async () => [
    Object.keys(localStorage),
    Object.keys(sessionStorage),
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ]);

test("frames of every page play apart, and leave nothing behind", async ({ page }) => {
  const addresses = ["2048.html?embed#seed=a", "2048.html?embed#seed=a", "./?embed#seed=a"];
  const [first, second, third, slide, mines] = await host(page, [...addresses, "slide.html?embed", "mines.html?embed"]);
  const moved = (direction) => new Game({ seed: "a" }).move(direction).cells;
  await play(first, "left");
  await play(third, "down");
  await slide.locator("#table td").first().click();
  await mines.locator("#table td").first().click();
  await first.click("#hint");
  await expect(first.locator("#advice[data-move]")).toBeVisible();
  // Longer than a page waits before it backs up or tidies.
  await page.waitForTimeout(2000);
  expect([await cells(first), await cells(second), await cells(third)]).toEqual([
    moved("left"),
    new Game({ seed: "a" }).view().cells,
    moved("down"),
  ]);
  for (const frame of [first, third, slide, mines]) await expect(frame.locator("#notice")).toBeEmpty();
  expect(await everythingStored(page)).toEqual([[], [], [], []]);
});

test("a frame neither sees nor disturbs the player's own game and settings", async ({ page, context }) => {
  await withSettings(page, { theme: "dark", language: "ko" });
  const own = await started(page, "own", 6);
  const blog = await context.newPage();
  const [plain, styled] = await host(blog, ["./?embed", "./?embed&theme=dark&lang=ko#size=5"]);
  await expect(plain.locator("#back")).toBeDisabled();
  await expect(plain.locator("html[data-theme=auto][lang=en]")).toBeVisible();
  await expect(styled.locator("html[data-theme=dark][lang=ko] td")).toHaveCount(25);
  const before = await cells(plain);
  await page.click("#back");
  await styled.click("#new");
  await expect(styled.locator("td")).toHaveCount(25);
  expect(await cells(plain)).toEqual(before);
  await reload(page);
  expect(await cells(page)).toEqual(own.undo().cells);
});

test("the parent hears of moves and endings, and New game plays the link again", async ({ page }) => {
  const [, frame] = await host(page, ["./?embed", "slide.html?embed#board=1,2,3/4,5,6/0,7,8"]);
  await play(frame, "left");
  await frame.click("#back");
  await play(frame, "right");
  await play(frame, "left");
  await play(frame, "left");
  await expect(frame.locator("#result button:visible")).toHaveText(["New game"]);
  await frame.press("#new", "Enter");
  const heard = async () => (await told(page)).filter((message) => message.frame === 1);
  await expect
    .poll(async () => (await heard()).map(({ type, moves }) => `${type} ${moves}`))
    .toEqual(["ready 0", "move 1", "undo 0", "move 1", "move 2", "end 2", "new 0"]);
  const [end, again] = (await heard()).slice(-2);
  expect(end).toMatchObject({ source: "tilebox", game: "slide", won: true, over: true, save: expect.any(String) });
  expect(again.cells).toEqual([1, 2, 3, 4, 5, 6, 0, 7, 8]);
});

test("it fits a small frame, has no menu, and leads to the same game on the site", async ({ page, context }) => {
  const frames = await host(page, ["./?embed#seed=a", "slide.html?embed", "mines.html?embed"], [300, 400]);
  for (const frame of frames) {
    const overflow = () => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight];
    expect(await frame.evaluate(overflow)).toEqual([0, 0]);
    await expect(frame.locator("#menu, nav, #today, #best").locator("visible=true")).toHaveCount(0);
  }
  await frames[0].press("#table", "m");
  await play(frames[0], "left");
  const [site] = await Promise.all([context.waitForEvent("page"), frames[0].click("#open-site")]);
  await ready(site);
  expect(await cells(site)).toEqual(await cells(frames[0]));
  await expect(site.locator("#menu")).toBeVisible();
  await expect(frames[0].locator("dialog[open]")).toHaveCount(0);
  await open(site, "./?embed");
  await expect(site.locator("#open-site")).toBeVisible();
  expect((await new AxeBuilder({ page: site }).analyze()).violations).toEqual([]);
});

test("a sandbox that keeps the game from loading is named as the cause", async ({ page, site, errors }) => {
  const body = `<iframe sandbox="allow-scripts" src="${site}?embed"></iframe>`;
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("host");
  await expect(page.frameLocator("iframe").locator("#notice")).toContainText("allow-same-origin");
  await page.close();
  errors.length = 0;
});
