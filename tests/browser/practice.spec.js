// Practice: lessons, puzzles, mistakes that come back, Today, Progress, and how it is all kept.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {
  arrow,
  cells,
  centreOf,
  expect,
  exported,
  finger,
  fromMenu,
  importing,
  open,
  PHONE,
  press,
  reload,
  started,
  test,
  withoutIndexedDb,
} from "./site.js";
import { archive, bestMove, DIRECTIONS, Game } from "./wasm.js";

const BOARDS = JSON.parse(readFileSync(new URL("../../www/twenty48/practice/lesson-boards.json", import.meta.url)));
const DAY_MS = 86_400_000;

test.use({ reducedMotion: "reduce" });

const expectState = (page, state) => expect(page.locator("#drill")).toHaveAttribute("data-state", state);
const drillCells = (page) => page.$$eval("#drill .stand td", (all) => all.map((cell) => Number(cell.textContent)));
const words = (page) => page.locator("#drill .words");

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include("dialog").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Plays the hint's move, goes on, and returns the board that was asked. */
async function answer(page) {
  await expectState(page, "asking");
  const board = await drillCells(page);
  await page.keyboard.press(arrow(bestMove(board, "strong")));
  await expectState(page, "right");
  await page.keyboard.press("Enter");
  return board;
}

async function finishLesson(page, theme) {
  await open(page, `#practice=lesson:${theme}`);
  for (const _ of BOARDS[theme]) await answer(page);
  await expectState(page, "done");
}

async function expectFinished(page, titles) {
  await expect(async () => {
    await open(page, "#practice=home");
    await expect(page.locator(".lessons button:has(.done)")).toHaveText(titles, { timeout: 1500 });
  }).toPass();
}

test("a newcomer gets a lesson, sees a wrong move fail and tries again, and the game is untouched", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const twin = await started(page, "a", 5);
  expect(fetched.filter((url) => /practice|trainer|drill/.test(url))).toEqual([]);
  await open(page, "#practice");
  await expectState(page, "asking");
  await reload(page);
  await expectState(page, "asking");
  expect(await drillCells(page)).toEqual(BOARDS.corner[0].cells);
  await page.keyboard.press("ArrowUp");
  await expect(words(page)).toContainText("Nothing moves that way.");
  await page.keyboard.press("ArrowDown");
  await expectState(page, "wrong");
  await expect(words(page)).toContainText("Down pulls your 256 out of its corner.");
  await expect(words(page)).not.toContainText("Left");
  expect((await drillCells(page)).indexOf(256)).toBe(4);
  await page.keyboard.press("Enter");
  await expectState(page, "asking");
  await press(page, "Left");
  await expectState(page, "right");
  await expect(page.locator("dialog [role=status]")).toContainText("Correct! Left is the move. Down pulls");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await answer(page);
  await answer(page);
  await expect(page.locator("#drill .place")).toHaveText("2 of 3 right at the first try");
  await press(page, "Next lesson: Merge the large tiles");
  await expect.poll(() => drillCells(page)).toEqual(BOARDS.merge[0].cells);
  await page.keyboard.press("Escape");
  expect(await cells(page)).toEqual(twin.view().cells);
  await fromMenu(page, "My games");
  await expect(page.locator(".cards > li")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Today is a tap away, takes swipes, survives a reload, raises the level and starts a streak", async ({
    page,
  }) => {
    await open(page);
    await page.tap("#today");
    await expectState(page, "asking");
    const swipe = { left: [-60, 0], right: [60, 0], up: [0, -60], down: [0, 60] }[
      bestMove(await drillCells(page), "strong")
    ];
    await (await finger(page))(await centreOf(page, "#drill .stand"), swipe);
    await expectState(page, "right");
    await press(page, "Next");
    await answer(page);
    await expect(page.locator("#drill .dots .good")).toHaveCount(2);
    // Another tab shows when the answers have been stored.
    const other = await page.context().newPage();
    await expect(async () => {
      await open(other, "#practice=today");
      await expect(other.locator("#drill .dots")).toHaveAccessibleName("3 of 5", { timeout: 3000 });
    }).toPass({ timeout: 30_000 });
    await other.close();
    await reload(page);
    await answer(page);
    await expect(page.locator("#drill .place")).toContainText("Level 3 of 5");
    await answer(page);
    await expect(page.locator("#drill .place")).toContainText("The day's puzzle");
    await answer(page);
    await expect(words(page)).toContainText("Streak: 1 day.");
    await press(page, "All practice");
    await expect(page.locator("#practice")).toContainText("Done for today. Streak: 1 day.");
    await expectAccessible(page);
    await page.locator("#practice .featured").first().press("Enter");
    await expect(page.locator("#drill .place")).toHaveText("5 of 5 right at the first try");
  });
});

test("a missed mistake comes back the next day, mirrored, and Progress claims nothing from one game", async ({
  page,
}) => {
  const start = Date.UTC(2030, 0, 1, 12);
  await page.clock.setFixedTime(start);
  // Going round the directions loses this deal quickly, by a last gamble to the right.
  const game = new Game({ seed: "s86" });
  await open(page, "#seed=s86");
  for (let turn = 0; !game.view().over; turn++) {
    game.move(DIRECTIONS[turn % 4]);
    await page.keyboard.press(arrow(DIRECTIONS[turn % 4]));
  }
  const fatal = game.seek(game.view().moves - 1).cells;
  await expect(page.locator("#result").getByRole("button", { name: "Today's practice" })).toBeVisible();
  await fromMenu(page, "Review");
  await press(page, "Learn from your mistakes");
  await expectState(page, "asking");
  expect(await drillCells(page)).toEqual(fatal);
  await expect(page.locator("#drill .shape")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(words(page)).toContainText("After Right, the chance that the next tile ends the game is");
  await page.keyboard.press("Escape");

  await open(page, "#practice=progress");
  await expect(page.locator("#progress")).toContainText("Review 2 more games of yours to find it.");
  await expect(page.locator(".ladder li").nth(1)).toHaveText(`${Math.max(...fatal)}1 of 1`);
  await expect(page.locator(".weeks td")).toHaveText(["1", "–", "–"]);
  await open(page, "#practice=mistakes");
  await expectState(page, "asking");
  expect((await drillCells(page)).toSorted()).not.toEqual(fatal.toSorted());

  await page.clock.setFixedTime(start + DAY_MS);
  await reload(page);
  await expectState(page, "asking");
  expect(await drillCells(page)).toEqual(fatal.map((_, cell) => fatal[cell ^ 3]));
  await page.keyboard.press("ArrowRight");
  await expectState(page, "right");
});

test("Progress names the commonest mistake, says that it is getting rarer, and practises it", async ({ page }) => {
  const progress = new archive.Progress();
  for (const [index, faults] of [9, 9, 9, 9, 1, 1, 1, 1].entries()) {
    const game = new Game({ seed: `${index}` });
    for (let turn = 0; game.view().moves < 50; turn++) game.move(DIRECTIONS[turn % 4]);
    progress.noteReview(game.save(), 0.8, "room ".repeat(faults));
    // Reviews of one day are in the order that they were made.
    await new Promise((later) => setTimeout(later, 2));
  }
  progress.addCard('{"cells":[3],"answers":["up"]}');
  await page.addInitScript((text) => localStorage.setItem("tilebox:v2:2048:practice", text), progress.encode());
  await open(page, "#practice=progress");
  await expect(page.locator("#habit")).toContainText(
    "Make roomIt is getting rarer. In 100 moves: 18 earlier, 2 lately.",
  );
  await press(page, "Practise it");
  await expect(page.locator("#drill .place")).toContainText("Make room · Level 1 of 5");
  await open(page, "#practice=mistakes");
  await expect(words(page)).toHaveText("This question is damaged and cannot be shown.");
});

test("an endgame has new luck on each try, and is won by making its tile", async ({ page }) => {
  await open(page, "#practice=puzzles:endgame");
  await expect(words(page)).toHaveText("Play on until you make 1024.");
  const start = await drillCells(page);
  const afterThree = new Set();
  await expect(async () => {
    await press(page, "Show the answer");
    await press(page, "Try again");
    await expectState(page, "asking");
    expect(await drillCells(page)).toEqual(start);
    for (const direction of ["left", "up", "right"]) await page.keyboard.press(arrow(direction));
    expect(afterThree.add(`${await drillCells(page)}`).size).toBe(2);
  }).toPass({ intervals: [0] });
  // The coach loses a few, and then it is tried again.
  await expect(async () => {
    for (let board = await drillCells(page); bestMove(board) && !board.includes(1024); board = await drillCells(page))
      await page.keyboard.press(arrow(bestMove(board)));
    await expect(page.locator("#drill")).toHaveAttribute("data-state", /right|wrong/);
    if (await page.locator("#drill[data-state=wrong]").count()) await press(page, "Try again");
    expect(await words(page).textContent()).toContain("Correct! You made 1024");
  }).toPass();
});

test("two tabs add up, and an export carries practice to a browser with no IndexedDB", async ({
  page,
  context,
  browser,
  site,
}) => {
  const other = await context.newPage();
  await open(other, "#practice=home");
  await finishLesson(page, "corner");
  await finishLesson(other, "risk");
  await expectFinished(page, ["Keep a corner", "Do not gamble"]);
  await page.keyboard.press("Escape");
  await fromMenu(page, "My games");
  const file = await exported(page);

  const elsewhere = await browser.newContext({ baseURL: site });
  await withoutIndexedDb(elsewhere);
  const third = await elsewhere.newPage();
  await finishLesson(third, "merge");
  await third.keyboard.press("Escape");
  await fromMenu(third, "My games");
  await importing(third, file);
  await expect(third.locator("dialog .message")).toBeVisible();
  await reload(third);
  await expectFinished(third, ["Keep a corner", "Merge the large tiles", "Do not gamble"]);
  await elsewhere.close();
});

test("practice of a newer release is left as it is, and damaged practice is kept aside", async ({ page, context }) => {
  const key = "tilebox:v2:2048:practice";
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await withoutIndexedDb(context);
  await open(page);
  await page.evaluate((key) => localStorage.setItem(key, "tb9.later"), key);
  await finishLesson(page, "corner");
  await expect(page.locator("dialog .message")).toContainText("Your practice is not being saved.");
  expect((await stored())[key]).toBe("tb9.later");
  await page.evaluate((key) => localStorage.setItem(key, "rubbish"), key);
  await finishLesson(page, "merge");
  await expect.poll(async () => (await stored())[key]).not.toBe("rubbish");
  expect(new archive.Progress((await stored())[key]).view().lessons).toEqual(["corner", "merge"]);
  expect(Object.values(await stored())).toContain("rubbish");
});
