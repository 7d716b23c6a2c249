// Saves, My games, sharing and settings on the page.

import { readFileSync } from "node:fs";
import { cells, expect, expectCells, fromMenu, inDialog, open, playBoth, reload, test } from "./site.js";
import { Game } from "./wasm.js";

async function started(page, seed, moves) {
  await open(page, `#seed=${seed}`);
  const twin = new Game({ seed });
  await playBoth(page, twin, moves);
  return twin;
}

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("closing the tab straight after an undo keeps the game and its redo", async ({ page, context }) => {
  const twin = await started(page, "a", 40);
  await page.keyboard.press("u");
  await page.close();
  const next = await context.newPage();
  await open(next);
  expect(await cells(next)).toEqual(twin.undo().cells);
  await next.click("#redo");
  expect(await cells(next)).toEqual(twin.redo().cells);
});

test("after New game and a reload, the earlier game can be replayed, deleted, put back and resumed", async ({
  page,
}) => {
  const twin = await started(page, "a", 10);
  await page.click("#new");
  await reload(page);
  await fromMenu(page, "My games");
  await inDialog(page, "Replay").click();
  await page.getByRole("slider").fill("7");
  const replayed = () => page.$$eval("dialog td", (all) => all.map((cell) => Number(cell.textContent)));
  expect(await replayed()).toEqual(twin.seek(7).cells);
  await inDialog(page, "Play").click();
  await expect(page.locator("dialog")).toContainText("Move 10 of 10");
  await inDialog(page, "Back").click();
  await inDialog(page, "Delete").click();
  await expect(page.locator(".cards > li")).toHaveCount(1);
  await inDialog(page, "Put back").click();
  await inDialog(page, "Resume").last().click();
  expect(await cells(page)).toEqual(twin.seek(10).cells);
  await expect(page.locator("#menu")).toBeFocused();
});

test("two tabs follow each other, and one that missed the news does not overwrite it", async ({ page, context }) => {
  const twin = await started(page, "a", 1);
  const [follower, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(follower);
  await open(deaf);
  await expectCells(follower, await playBoth(page, twin, 20));
  await expectCells(page, await playBoth(deaf, twin, 1));
});

for (const damage of ['{"grid":', "{}", "cut"]) {
  test(`stored text ${damage} gives a message and a playable game, and is kept`, async ({ page }) => {
    await started(page, "a", 3);
    const texts = await page.evaluate((damage) => {
      for (const key of Object.keys(localStorage))
        localStorage[key] = damage === "cut" ? localStorage[key].slice(0, -4) : damage;
      return Object.values(localStorage);
    }, damage);
    // An open tab would put its own good copy back as it closes.
    await page.evaluate(() => Object.assign(Storage.prototype, { setItem() {}, removeItem() {} }) && 0);
    await reload(page);
    await expect(page.locator("#notice")).toContainText("is kept");
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    await expect(page.locator("#back")).toBeEnabled();
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(texts));
  });
}

test("blocked storage still plays, and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  expect((await started(page, "a", 5)).view().cells).toEqual(await cells(page));
  await expect(page.locator("#notice")).toContainText("not being saved");
  await page.click("#new");
  await fromMenu(page, "My games");
  await expect(page.locator(".cards > li")).toHaveCount(2);
});

test("storage that fills up mid-game says so, and catches up when there is room", async ({ page }) => {
  const twin = await started(page, "a", 5);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await playBoth(page, twin, 10);
  await expect(page.locator("#notice")).toContainText("not being saved");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playBoth(page, twin, 1);
  await expect(page.locator("#notice")).toBeEmpty();
  await reload(page);
  expect(await cells(page)).toEqual(twin.view().cells);
});

test("an export carries every game to another browser, once", async ({ page, browser, baseURL }) => {
  await open(page, "slide.html#board=1,2,3/4,5,6/0,7,8");
  const twin = await started(page, "a", 10);
  await fromMenu(page, "My games");
  const [download] = await Promise.all([page.waitForEvent("download"), inDialog(page, "Export all").click()]);
  const text = readFileSync(await download.path(), "utf8");

  const other = await browser.newPage({ baseURL });
  await open(other);
  await fromMenu(other, "My games");
  for (const [buffer, message] of [
    [Buffer.from(text.slice(0, -30)), "damaged or cut short"],
    [Buffer.alloc(17 << 20), "at most 16 MB"],
    [Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"), "Imported 2 games. Already here: 0."],
    [Buffer.from(text), "Imported 0 games. Already here: 2."],
  ]) {
    await other.setInputFiles("[type=file]", { name: "export.txt", mimeType: "text/plain", buffer });
    await expect(other.locator("dialog .notices")).toContainText(message);
  }
  await other.locator(".cards > li", { hasText: "Unfinished" }).getByRole("button", { name: "Resume" }).click();
  expect(await cells(other)).toEqual(twin.view().cells);
  await other.close();
});

test("copied links open the position, and the whole game as a replay", async ({ page, browser }) => {
  const twin = await started(page, "a", 12);
  await fromMenu(page, "Share");
  const friend = await browser.newPage();
  for (const name of ["Copy a link to this position", "Copy a link to the whole game"]) {
    await inDialog(page, name).click();
    await expect.poll(() => clipboard(page)).toContain(name.includes("whole") ? "#game=" : "#board=");
    await open(friend, await clipboard(page));
    expect(await cells(friend)).toEqual(twin.view().cells);
  }
  await expect(friend.locator("dialog")).toContainText("Move 0 of 12");
  await friend.close();
});

test("the daily game goes by the local date and has a result to copy", async ({ browser, baseURL }) => {
  const boards = [];
  for (const [timezoneId, time] of [
    ["Asia/Seoul", "2027-01-01T16:00Z"],
    ["America/Denver", "2027-01-03T05:00Z"],
  ]) {
    const page = await browser.newPage({ baseURL, timezoneId, permissions: ["clipboard-read", "clipboard-write"] });
    await page.clock.setFixedTime(new Date(time));
    await open(page);
    await fromMenu(page, "Daily game");
    await expect(page.locator("#caption")).toContainText("2027-01-02");
    boards.push(await cells(page));
    await fromMenu(page, "Share");
    await inDialog(page, "Copy the daily result").click();
    await expect
      .poll(() => clipboard(page))
      .toMatch(/^Tilebox 2048 · 2027-01-02\n.*0 points.*\nStreak: 0 days\nhttp.*#daily$/);
    await page.close();
  }
  expect(boards[0]).toEqual(boards[1]);
});

test("a position can be pasted and tapped in, and a bad one names its row", async ({ page }) => {
  await open(page);
  await fromMenu(page, "Enter a position");
  await page.locator("textarea").fill("2 . .\n. 5 .\n. . .");
  await inDialog(page, "Play this position").click();
  await expect(page.locator("dialog .notices")).toContainText("Row 2: 5 is not a tile");
  await page.locator("textarea").fill("[[2,0,0],[0,4,0],[0,0,0]]");
  await page.locator(".palette").getByText("512").click();
  await page.locator(".editor button").last().click();
  await inDialog(page, "Play this position").click();
  expect(await cells(page)).toEqual([2, 0, 0, 0, 4, 0, 0, 0, 512]);
  await fromMenu(page, "My games");
  await expect(page.locator(".cards > li").first()).toContainText("entered position");
});

test("statistics keep unaided records apart", async ({ page }) => {
  const twin = await started(page, "a", 15);
  const unaided = twin.view().score;
  await page.keyboard.press("u");
  twin.undo();
  await playBoth(page, twin, 15);
  await fromMenu(page, "Statistics");
  await expect(page.locator(".facts td")).toHaveText([`${unaided}`, `${twin.view().score}`]);
  await expect(page.locator(".chart svg")).toHaveAttribute("aria-label", `Score · 4×4: ${twin.view().score}`);
});

test("settings take effect and last", async ({ page }) => {
  await open(page);
  await fromMenu(page, "Settings");
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Twos only").check();
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Move on key press").check();
  await page.getByLabel("Language").selectOption("ko");
  await expect(page.locator("dialog h2")).toHaveText("설정");
  await expect(page.getByLabel("언어")).toBeFocused();
  await reload(page);
  await page.click("#new");
  await expect(page.locator("#back")).toHaveText("되돌리기");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(30, 26, 23)");
  expect((await cells(page)).toSorted().join("")).toBe(`${"0".repeat(34)}22`);
  await open(page, "#board=0,0,64/0,0,0/0,0,0");
  await page.keyboard.down("ArrowLeft");
  const pressed = await cells(page);
  await page.keyboard.up("ArrowLeft");
  expect([pressed[0], await cells(page)]).toEqual([64, pressed]);
  await expect(page.locator("#status")).toContainText("왼쪽");
  await open(page, "#size=1");
  await expect(page.locator("#notice")).toContainText("3부터 8까지");
});

test("unreadable settings are kept aside and do not stop the game", async ({ page }) => {
  await open(page);
  await page.evaluate(() => localStorage.setItem("tilebox:settings", '{"theme":'));
  await reload(page);
  await expect(page.locator("#notice")).toContainText("settings could not be read");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"theme":');
});
