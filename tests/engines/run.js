// Tilebox in Chromium, Firefox and WebKit, with real input. Every board and review must be the one that
// the same seed gives in Node, and so the same in all three. Name engines to run only those.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../../xtask/site/server.js";
import { DIRECTIONS, Game, hint, MinesGame, Review, SlideGame } from "../browser/wasm.js";
import { ENGINES, forcedColours, until } from "./drivers.js";

const KEYS = { left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight", up: "ArrowUp" };
/** A page takes a click on what has only just appeared for the second half of a double tap. */
const DOUBLE_TAP_MS = 500;

const requests = [];
const server = await startServer({ path: "/games/", onRequest: ({ url }) => requests.push(url) });

/** A driver with ways to wait. */
function patient(browser) {
  const all = (selector, read) =>
    browser.run(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(${read})`);
  const count = async (selector) => (await all(selector, "() => 1")).length;
  const appears = (selector) => until(() => count(selector), selector);
  const tap = async (selector) => [await appears(selector), await pause(DOUBLE_TAP_MS), await browser.click(selector)];
  return {
    ...browser,
    all,
    count,
    appears,
    tap,
    async open(address) {
      await browser.go("about:blank");
      await browser.go(server.url + address);
      await appears("body[data-ready]");
    },
    /** Taps the dialog's last button that has this text. */
    async choose(text) {
      const buttons = `[...document.querySelectorAll("dialog button")]`;
      await until(
        () => browser.run(`${buttons}.findLast((it) => it.textContent === "${text}").dataset.name = "${text}"`),
        text,
      );
      await tap(`[data-name="${text}"]`);
    },
    async reviewed() {
      await appears("#analysis .story:not(:empty, :has(progress))");
      assert.doesNotMatch(`${await all("#analysis .story", "(it) => it.textContent")}`, /did not finish/);
    },
    cells: () => all("#table td", `(cell) => cell.dataset.state === "closed" ? 9 : Number(cell.textContent)`),
  };
}

async function pressArrows(browser, twin) {
  for (const [direction, key] of [...Object.entries(KEYS), ...Object.entries(KEYS)]) {
    await browser.press(key);
    twin.move(direction);
  }
}

const cellAt = (cell) => `#table tr:nth-child(${Math.floor(cell / 10) + 1}) td:nth-child(${(cell % 10) + 1})`;

async function clickCells(browser, twin) {
  for (let cell = 44, click = 0; click < 3; click++, cell = hint(twin.view()).proof.cell) {
    await browser.click(cellAt(cell));
    twin.reveal(cell);
  }
}

const GAMES = [
  ["./", "seed=smoke", () => new Game({ seed: "smoke" }), pressArrows],
  ["slide.html", "seed=smoke", () => new SlideGame({ seed: "smoke" }), pressArrows],
  [
    "mines.html",
    "rows=10&columns=10&mines=20&noguess=1&seed=smoke",
    () => new MinesGame({ rows: 10, columns: 10, mines: 20, noGuess: true, seed: "smoke" }),
    clickCells,
  ],
];

const FITS = `(({ width, right, bottom }) => width > 200 && right <= innerWidth && bottom <= innerHeight)(document.querySelector("#table").getBoundingClientRect())`;

async function playsAndKeeps(browser, [page, link, deal, play]) {
  const twin = deal();
  const matches = async () => assert.deepEqual(await browser.cells(), twin.view().cells);
  await browser.open(`${page}#${link}`);
  assert.ok(await browser.run(FITS), "the board does not fit");
  await play(browser, twin);
  await matches();
  await browser.tap("#back");
  twin.undo();
  await matches();
  await browser.open(page);
  await matches();
  await browser.tap("#hint");
  await browser.appears("#advice[data-move], #advice[data-cell]");

  await browser.tap("#new");
  await browser.tap("#menu");
  await browser.choose("My games");
  await browser.appears(".cards > li");
  // With local storage gone, the game can only come from IndexedDB.
  await browser.run("localStorage.clear()");
  await browser.open(page);
  await browser.tap("#menu");
  await browser.choose("My games");
  await browser.choose("Resume");
  await until(async () => !(await browser.count("dialog[open]")), "My games to close");
  await matches();

  await browser.open(`${page}#game=${twin.save()}&analyse=1`);
  await browser.reviewed();
  await browser.open(`${page}#practice`);
  await browser.appears("#drill[data-state=asking]");
  await browser.choose("Show the answer");
  await browser.appears("#drill[data-state=shown]");
}

async function reviewsAsNodeDoes(browser) {
  const game = new Game({ seed: "review" });
  for (let turn = 0; turn < 80; turn++) game.move(DIRECTIONS[turn % 4]);
  const review = Review.of(game.save());
  while (review.advance() < 1);
  const faults = review.report().faults.map(({ index }) => index);
  assert.ok(faults.length);
  await browser.open(`#game=${game.save()}&analyse=1`);
  await browser.reviewed();
  const listed = await browser.all("#analysis [data-fault]", "(it) => Number(it.dataset.fault)");
  assert.deepEqual(new Set(listed), new Set(faults));
  await browser.choose("Learn from your mistakes");
  await browser.appears("#drill[data-state=asking]");
  for (const key of Object.values(KEYS)) await browser.press(key);
  await browser.appears("#drill:is([data-state=right], [data-state=wrong])");
}

async function fetchesItsWasmOnce(browser) {
  requests.length = 0;
  // An embedded page has no service worker to fetch it again.
  await browser.open("?embed");
  assert.equal(requests.filter((url) => url.includes("twenty48_page_bg")).length, 1);
}

async function followsSettingsAfterBack(browser) {
  await browser.open("./");
  await browser.tap("a[data-game=slide]");
  await browser.appears("body[data-ready] .sliding");
  await browser.run(`localStorage.setItem("tilebox:settings", '{"theme":"dark"}')`);
  await browser.back();
  await browser.appears("html[data-theme=dark] .board.tiles");
}

async function showsMarksInForcedColours(browser) {
  await browser.open("mines.html#board=fcc/ccc/cco");
  assert.ok(await browser.run(`matchMedia("(forced-colors: active)").matches`));
  for (const [selector, erase] of [
    ["#table td", `it.dataset.state = "closed"`],
    ["#hint", `it.querySelector("svg").style.visibility = "hidden"`],
  ]) {
    const drawn = await browser.picture(selector);
    await browser.run(`((it) => { ${erase} })(document.querySelector("${selector}"))`);
    assert.notEqual(await browser.picture(selector), drawn, `nothing is drawn in ${selector}`);
  }
}

const CHECKS = [
  fetchesItsWasmOnce,
  ...GAMES.map((game) =>
    Object.assign((browser) => playsAndKeeps(browser, game), { title: `playsAndKeeps ${game[0]}` }),
  ),
  reviewsAsNodeDoes,
  followsSettingsAfterBack,
];
const RUNS = [
  ...Object.entries(ENGINES).map(([engine, launch]) => [engine, launch, CHECKS]),
  ["Firefox", forcedColours, [showsMarksInForcedColours]],
];

const wanted = process.argv.slice(2);
try {
  for (const name of wanted) assert.ok(name in ENGINES, `the engines are ${Object.keys(ENGINES)}`);
  for (const [engine, launch, checks] of RUNS.filter(([engine]) => !wanted.length || wanted.includes(engine))) {
    const browser = patient(await launch());
    for (const check of checks) {
      const failure = await check(browser).catch((error) => error);
      console.log(failure ? "FAILED" : "ok", engine, check.title ?? check.name, failure?.stack ?? "");
      if (!failure) continue;
      console.log("The page says:", await browser.run("document.body.innerText.replace(/\\s+/g, ' ')"));
      process.exitCode = 1;
    }
    await browser.close();
  }
} finally {
  server.close();
}
