// Upgrading a real browser profile from each past release, which `cargo xtask test --releases` builds.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { DIST, startServer } from "../../xtask/site/server.js";
import {
  cards,
  cells,
  expect,
  expectCells,
  fromMenu,
  mirrored,
  open,
  playBoth,
  press,
  reload,
  started,
  test,
} from "./site.js";
import { Game, playedSave } from "./wasm.js";

/** One address that serves a past release until `upgrade` is called, and a profile on disk. */
const it = test.extend({
  release: [1, { option: true }],
  host: async ({ release }, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    const deploy = (build) => [
      rmSync(folder, { recursive: true, force: true }),
      cpSync(build, folder, { recursive: true }),
    ];
    deploy(join(DIST, `../target/releases/${release}/dist`));
    const server = await startServer({ folder });
    const launch = (serviceWorkers = "block") =>
      chromium.launchPersistentContext(join(outputDir, "profile"), {
        executablePath: process.env.CHROMIUM,
        baseURL: server.url,
        locale: "en",
        serviceWorkers,
      });
    await use({ launch, upgrade: () => deploy(DIST) });
    server.close();
  },
});

const oldGameKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^tilebox:2048:game:/.test(key)));

it("everything that the first stored moves over, even if the move is cut off", async ({ host }) => {
  const before = await host.launch();
  const old = await before.newPage();
  await open(old, "mines.html#rows=9&columns=9&mines=10&seed=a");
  await old.locator("#table td").nth(40).click();
  const opened = await old.locator("[data-state=open]").count();
  await open(old, "slide.html#seed=a");
  await old.keyboard.press("ArrowDown");
  await old.keyboard.press("ArrowUp");
  const tiles = await cells(old);
  const best = (await started(old, "best", 60)).view().score;
  await old.evaluate(
    (saves) => saves.map((save, id) => localStorage.setItem(`tilebox:2048:game:${id + 1}`, save)),
    Array.from({ length: 450 }, (_, seed) => playedSave(`${seed}`)),
  );
  const twin = await started(old, "a", 40);
  await old.keyboard.press("u");
  await old.click("#menu");
  await old.getByRole("button", { name: "Settings" }).click();
  await old.getByLabel("Theme").selectOption("dark");
  await before.close();

  host.upgrade();
  const after = await host.launch();
  const interrupted = await after.newPage();
  // The database takes 300 writes and then fails, and the tab is closed with the move half done.
  await interrupted.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (this.name === "texts" && ++writes > 300) this.transaction.abort();
      return request;
    };
  });
  await open(interrupted);
  await fromMenu(interrupted, "My games");
  await expect(interrupted.locator("dialog")).toContainText("Clear these (451)");
  expect((await oldGameKeys(interrupted)).length).toBeGreaterThan(200);
  expect((await oldGameKeys(interrupted)).length).toBeLessThan(300);
  await interrupted.close();

  const page = await after.newPage();
  await open(page);
  expect(await cells(page)).toEqual(twin.undo().cells);
  await expect(page.locator("#best")).toHaveText(`${best}`);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.click("#redo");
  expect(await cells(page)).toEqual(twin.redo().cells);
  await expect.poll(() => oldGameKeys(page)).toHaveLength(1);
  await fromMenu(page, "My games");
  await expect(page.locator("dialog")).toContainText("Clear these (451)");
  await open(page, "slide.html");
  expect(await cells(page)).toEqual(tiles);
  await open(page, "mines.html");
  await expect(page.locator("[data-state=open]")).toHaveCount(opened);
  await page.locator("[data-state=closed]").first().click({ button: "right" });
  await expect(page.locator("[data-state=question]")).toHaveCount(1);
  await after.close();
});

it("a tab of the first that is still open plays on, and neither tab loses a move", async ({ host }) => {
  const context = await host.launch();
  const [old, page] = [await context.newPage(), await context.newPage()];
  const theirs = await started(old, "a", 10);
  host.upgrade();
  await open(page);
  await playBoth(old, theirs, 5);
  await expect.poll(() => cells(page)).toEqual(theirs.view().cells);
  const ours = await started(page, "b", 12);
  await playBoth(old, theirs, 30);
  await open(old, "#seed=c");
  const last = new Game({ seed: "c" });
  await playBoth(old, last, 20);
  await mirrored(page);
  await expect(old.locator("#notice")).toBeEmpty();
  await old.close();
  await reload(page);
  await fromMenu(page, "My games");
  await expect(cards(page).locator("h3")).toHaveText(
    [ours, last, theirs].map((game) => new RegExp(`^${game.view().score} points`)),
  );
  await context.close();
});

it.describe("release 2", () => {
  it.use({ release: 2 });

  it("a tab of it that is still open shares the game, the records and My games", async ({ host }) => {
    const context = await host.launch();
    const [old, page] = [await context.newPage(), await context.newPage()];
    await started(old, "first", 30);
    const twin = await started(old, "a", 10);
    await fromMenu(old, "My games");
    await press(old, "Close");
    host.upgrade();
    await open(page);
    for (const [mover, follower] of [
      [old, page],
      [page, old],
      [old, page],
    ])
      await expectCells(follower, await playBoth(mover, twin, 15));
    await fromMenu(page, "Progress");
    for (const _ of [1, 2]) {
      if (!(await page.locator(".field").count())) await press(page, "Reset a record");
      await page.locator(".field").getByRole("button").last().press("Enter");
      await press(page, "Reset");
    }
    await expect(old.locator("#best")).toHaveText("0");
    await page.keyboard.press("Escape");
    await page.click("#new");
    for (const tab of [page, old]) {
      await fromMenu(tab, "My games");
      await expect(cards(tab)).toHaveCount(3);
      await expect(tab.locator("dialog")).not.toContainText("Kept aside");
    }
    await context.close();
  });
});

for (const release of [1, 2])
  it.describe(`release ${release}`, () => {
    it.use({ release });

    it("its service worker hands over to this one, with the game in play", async ({ host }) => {
      const context = await host.launch("allow");
      const page = await context.newPage();
      const twin = await started(page, "a", 25);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.upgrade();
      await expect(async () => {
        await page.reload();
        await page.waitForSelector("body[data-ready] #level", { timeout: 3000 });
      }).toPass();
      await context.setOffline(true);
      await reload(page);
      expect(await cells(page)).toEqual(twin.view().cells);
      await fromMenu(page, "My games");
      await expect(cards(page)).toHaveCount(1);
      await context.close();
    });
  });
