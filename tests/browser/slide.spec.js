// The sliding puzzle on its page.

import {
  cells,
  centreOf,
  drag,
  expect,
  finger,
  fingers,
  open,
  PHONE,
  press,
  reload,
  test,
  withSettings,
} from "./site.js";
import { SlideGame } from "./wasm.js";

const NEARLY = "slide.html#board=1,2,3/4,5,6/0,7,8";

test("keys, swipes and clicks slide tiles, and undo restores the counter", async ({ page }) => {
  await open(page, NEARLY);
  await page.keyboard.press("ArrowLeft");
  await drag(page, await centreOf(page, ".board"), [0, 120]);
  expect(await cells(page)).toEqual([1, 2, 3, 4, 0, 6, 7, 5, 8]);
  await expect(page.locator("#status")).toContainText("Slid 5. The blank is at row 2, column 2.");
  await page.click("#back");
  await page.click("#back");
  await expect(page.locator("#moves")).toHaveText("0");
  await page.click("#table td >> nth=4");
  await page.click("#table td >> nth=8");
  await expect(page.locator("#moves")).toHaveText("2");
  await expect(page.locator("body[data-won] #result")).toContainText(/2 moves in .* Fewest possible: 2\./);
  await expect(page.locator("#table .settled")).toHaveCount(8);
});

test("sizes are one tap away, and rows are not columns", async ({ page }) => {
  await open(page, "slide.html");
  await expect(page.locator("#table td")).toHaveCount(9);
  await page.click("#level");
  await press(page, "5×5");
  await page.click("#new");
  await expect(page.locator("#table td")).toHaveCount(25);
  for (const [rows, columns] of [
    [2, 5],
    [5, 2],
  ]) {
    await open(page, `slide.html#rows=${rows}&columns=${columns}&seed=abc`);
    await expect(page.locator("#table tr")).toHaveCount(rows);
    expect(await cells(page)).toEqual(new SlideGame({ rows, columns, seed: "abc" }).view().cells);
  }
});

test("the timer starts at the first move and pauses while the page is hidden", async ({ page }) => {
  const at = (seconds) => page.evaluate((now) => Object.assign(performance, { now: () => now }) && 0, seconds * 1000);
  const hide = (value) =>
    page.evaluate(
      (value) =>
        Object.defineProperty(document, "hidden", { value, configurable: true }).dispatchEvent(
          new Event("visibilitychange"),
        ),
      value,
    );
  await open(page, NEARLY);
  await at(30);
  await page.keyboard.press("ArrowDown");
  await at(35);
  await hide(true);
  await at(500);
  await hide(false);
  await at(502);
  await expect(page.locator("#timer")).toHaveText("0:07");
  await page.addInitScript(() => Object.assign(performance, { now: () => 0 }));
  await reload(page);
  await expect(page.locator("#timer")).toHaveText("0:07");
});

const COLUMN = "slide.html#board=5,1,2,3/9,6,7,4/13,10,11,8/0,14,15,12";
const at = (page, cell) => centreOf(page, `.slots > * >> nth=${cell}`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second thumb may land before the first has lifted", async ({ page }) => {
    await open(page, COLUMN);
    const [send, five, three] = [await fingers(page), await at(page, 0), [...(await at(page, 3)), 1]];
    await send("touchStart", five);
    await send("touchStart", five, three);
    await send("touchEnd", three);
    await send("touchEnd");
    await expect(page.locator("#moves")).toHaveText("6");
  });

  test("a tap may drift, and a finger can lead the blank through the tiles", async ({ page }) => {
    await open(page, COLUMN);
    await (await finger(page))(await at(page, 0), [-16, 0]);
    await expect.poll(async () => (await cells(page)).slice(0, 5)).toEqual([0, 1, 2, 3, 5]);
    const send = await fingers(page);
    await send("touchStart", await at(page, 0));
    for (const cell of [1, 2, 3, 7, 11, 15]) await send("touchMove", await at(page, cell));
    await send("touchEnd");
    await expect(page.locator("body[data-won] #moves")).toHaveText("9");
  });
});

test("pointing slides tiles and bands colour them, if chosen", async ({ page }) => {
  await withSettings(page, { slideOnHover: true, slideColours: "fringe" });
  await open(page, COLUMN);
  for (const cell of [0, 3, 15]) await page.mouse.move(...(await at(page, cell)));
  await expect(page.locator("body[data-won]")).toHaveCount(1);
  const colours = await page.$$eval("#table td", (all) => all.map((cell) => getComputedStyle(cell).backgroundColor));
  expect(
    colours
      .slice(0, 15)
      .map((colour) => [...new Set(colours)].indexOf(colour))
      .join(""),
  ).toBe("000001110122012");
});
