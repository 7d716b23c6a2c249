// The sliding puzzle's lessons, puzzles and questions.

import { teach, wayHome } from "../../www/pkg/slide/slide.js";
import { arrow, expect, open, press, reload, test } from "./site.js";
import { SlideGame } from "./wasm.js";

/** Its one fault wastes two moves, which a question would allow. */
const SLIGHT = "tb1.AREAAAALAwkDBAYIBwABAgUfAiWfkI18yiUjH7ACuxA";

const drill = (page, state) => page.locator(`#drill[data-state="${state}"]`);

async function shown(page) {
  await expect(drill(page, "asking")).toBeVisible();
  const cells = await page.$$eval("#drill td", (all) => all.map((cell) => Number(cell.textContent)));
  return { cells, columns: Math.sqrt(cells.length) };
}

async function play(page, moves) {
  for (const way of moves) await page.keyboard.press(arrow(way));
}

test("every board of every lesson is passed by doing what the method says", async ({ page }) => {
  const goals = {
    first: "Bring 1 home",
    next: "Bring 2 home",
    turn: "Bring 3 and 4 home",
    stuck: "Bring 3 and 4 home",
    columns: "Bring 9 and 13 home",
    finish: "Finish the puzzle",
  };
  for (const [theme, goal] of Object.entries(goals)) {
    await open(page, `slide.html#practice=lesson:${theme}`);
    for (let isLast = false; !isLast; ) {
      const game = new SlideGame(await shown(page));
      await expect(page.locator(".prompt")).toContainText(goal);
      const next = () => teach(game.view().cells);
      const first = next();
      expect(first.aim === "free").toBe(theme === "stuck");
      for (let step = first; step && (theme === "finish" || `${step.tiles}` === `${first.tiles}`); step = next()) {
        for (const way of step.moves) game.move(way);
        await play(page, step.moves);
      }
      isLast = (await drill(page, "right").locator(".primary").textContent()) === "Finish";
      await page.keyboard.press("Enter");
    }
    await expect(drill(page, "done")).toBeVisible();
  }
});

test("a try fails at the move that spoils it, with the reason, and the answer can be watched", async ({ page }) => {
  await open(page, "slide.html#practice=lesson:turn");
  expect((await shown(page)).cells.slice(0, 8)).toEqual([1, 2, 8, 3, 10, 15, 0, 4]);
  await play(page, ["down", "right"]);
  await expect(drill(page, "wrong")).toContainText("That moved 2, which was finished.");
  await press(page, "Try again");
  await shown(page);
  await play(page, ["up", "up"]);
  await expect(drill(page, "wrong")).toContainText("It would now take at least 7 moves in all, and you have 5.");
  await press(page, "Show the answer");
  await expect(drill(page, "shown")).toContainText("It can be done in 3 moves, by sliding 8, 3, 4.");
  await expect(page.locator("#drill .settled")).toContainText(["1", "2", "3", "4"]);
});

test("a puzzle is passed by its shortest way, with a reload in the middle", async ({ page }) => {
  await open(page, "slide.html#practice=puzzles:finish");
  const { cells, columns } = await shown(page);
  const moves = wayHome(cells, columns, [4, 5, 6, 7, 8], [1, 2, 3]);
  await expect(page.locator(".prompt")).toHaveText(`Finish the puzzle within ${moves.length} moves.`);
  await play(page, moves.slice(0, 2));
  await reload(page);
  await expect(drill(page, "asking")).toContainText(`Moves left: ${moves.length - 2}.`);
  await play(page, moves.slice(2));
  await expect(drill(page, "right")).toContainText("the fewest possible");
});

test("a fault comes back as a question, and on a later day it is mirrored", async ({ page }) => {
  const game = new SlideGame({ cells: [1, 2, 3, 0, 4, 6, 7, 5, 8] });
  for (const cell of [5, 4, 7, 8]) game.push(cell);
  await open(page, `slide.html#game=${game.save()}&analyse=1`);
  await press(page, "Learn from your mistakes");
  expect((await shown(page)).cells).toEqual([1, 2, 3, 0, 4, 6, 7, 5, 8]);
  await expect(page.locator(".prompt")).toHaveText("Finish the puzzle within 3 moves.");
  await play(page, ["left", "left"]);
  await expect(drill(page, "wrong")).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await open(page, "slide.html#practice=mistakes");
  expect((await shown(page)).cells).toEqual([1, 0, 3, 4, 2, 5, 7, 8, 6]);
  await play(page, ["up", "left", "up"]);
  await expect(drill(page, "right")).toBeVisible();
});

test("a review counts single tiles as moves, and offers no practice where it has no question", async ({ page }) => {
  const game = new SlideGame({ cells: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
  for (const cell of [0, 3, 0, 6, 8]) game.push(cell);
  await open(page, `slide.html#game=${game.save()}&analyse=1&move=4`);
  await expect(page.locator(".story .lead")).toContainText("8 moves");
  await expect(page.locator(".remark h3")).toHaveText("Move 7 of 8");
  await expect(page.locator(".moves small")).toHaveText(["1", "3", "4", "5", "7"]);
  await open(page, `slide.html#game=${SLIGHT}&analyse=1`);
  await expect(page.locator(".story .lead")).toContainText("of which 2 could have been saved");
  await expect(page.getByText("Learn from your mistakes")).toHaveCount(0);
});
