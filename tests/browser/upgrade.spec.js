// Upgrading a real browser profile from the first release, which `cargo xtask test` builds, and opening
// what format 2 stored.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { DIST, startServer } from "../../xtask/site/server.js";
import { cards, cells, expect, fromMenu, mirrored, open, playBoth, press, reload, started, test } from "./site.js";
import { Game, playedSave } from "./wasm.js";

const FIRST_RELEASE = join(DIST, "../target/first-release/dist");

/** One address that serves the first release until `upgrade` is called, and a profile on disk. */
const it = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    const deploy = (build) => [
      rmSync(folder, { recursive: true, force: true }),
      cpSync(build, folder, { recursive: true }),
    ];
    deploy(FIRST_RELEASE);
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

it("everything that it stored moves over, even if the move is cut off", async ({ host }) => {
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

it("a tab of it that is still open plays on, and neither tab loses a move", async ({ host }) => {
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

test("what format 2 stored in local storage and IndexedDB opens whole", async ({ page }) => {
  const read = (name) => readFileSync(new URL(`../fixtures/v2/${name}.tsv`, import.meta.url), "utf8");
  const rows = (name) =>
    read(name)
      .trim()
      .split("\n")
      .map((line) => line.split("\t"));
  // The bin would be emptied by now.
  await page.clock.setSystemTime("2026-12-27");
  await page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("empty");
  await page.evaluate(async ([local, texts, others]) => {
    Object.assign(localStorage, Object.fromEntries(local));
    const opening = indexedDB.open("tilebox", 1);
    opening.onupgradeneeded = () => {
      const names = ["texts", "summaries", "inbox"];
      const stores = Object.fromEntries(names.map((name) => [name, opening.result.createObjectStore(name)]));
      const revive = (name, value) => (name === "rows" ? Float64Array.from(value) : value);
      for (const [key, text] of texts) stores.texts.put(text, key);
      for (const [name, key, value] of others) stores[name].put(JSON.parse(value, revive), JSON.parse(key));
    };
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  }, ["storage", "texts", "database"].map(rows));
  await open(page);
  await expect(page.locator("html[data-theme=dark] .scores")).toContainText(/Score 224\s*Best 652/);
  await fromMenu(page, "My games");
  await expect(cards(page).locator("h3")).toHaveText([/^224 points/, /^652 points/]);
  await press(page, "Bin (1)");
  await expect(cards(page).locator("h3")).toHaveText([/^24 points/]);
  await open(page, "#practice=mistakes");
  await expect(page.locator("#drill[data-state=asking] td.color-64")).toHaveCount(1);
});
