// In each engine and each game: play, undo, reload and ask for a hint. Every board must be the one
// that the same seed gives in Node, and so the same in all three.

import assert from "node:assert/strict";
import { startServer } from "../../xtask/site/server.js";
import { Game, hint, MinesGame, SlideGame } from "../browser/wasm.js";
import { ENGINES, until } from "./drivers.js";

const KEYS = { left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight", up: "ArrowUp" };

async function pressArrows(browser, twin) {
  for (const [direction, key] of [...Object.entries(KEYS), ...Object.entries(KEYS)]) {
    await browser.press(key);
    twin.move(direction);
  }
}

async function clickCells(browser, twin) {
  for (let cell = 44, click = 0; click < 3; click++, cell = hint(twin.view()).proof.cell) {
    await browser.click(`#table tr:nth-child(${Math.floor(cell / 10) + 1}) td:nth-child(${(cell % 10) + 1})`);
    twin.reveal(cell);
  }
}

const GAMES = [
  ["#seed=smoke", () => new Game({ seed: "smoke" }), pressArrows],
  ["slide.html#seed=smoke", () => new SlideGame({ seed: "smoke" }), pressArrows],
  [
    "mines.html#rows=10&columns=10&mines=20&noguess=1&seed=smoke",
    () => new MinesGame({ rows: 10, columns: 10, mines: 20, noGuess: true, seed: "smoke" }),
    clickCells,
  ],
];

const TABLE = `[...document.querySelectorAll("#table td")].map((cell) => cell.dataset.state === "closed" ? 9 : Number(cell.textContent))`;
const FITS = `(({ width, right, bottom }) => width > 200 && right <= innerWidth && bottom <= innerHeight)(document.querySelector("#table").getBoundingClientRect())`;

const server = await startServer({ path: "/smoke/" });
try {
  for (const [engine, launch] of Object.entries(ENGINES)) {
    const browser = await launch();
    const appears = (selector) =>
      until(() => browser.run(`!!document.querySelector(${JSON.stringify(selector)})`), `${selector} in ${engine}`);
    try {
      for (const [address, deal, play] of GAMES) {
        const twin = deal();
        const matches = async () =>
          assert.deepEqual(await browser.run(TABLE), twin.view().cells, `${engine} ${address}`);
        await browser.go(server.url + address);
        await appears("body[data-ready]");
        assert.ok(await browser.run(FITS), `the board does not fit in ${engine}`);
        await play(browser, twin);
        await matches();
        await browser.click("#back");
        twin.undo();
        await matches();
        await browser.reload();
        await appears("body[data-ready]");
        await matches();
        await browser.click("#hint");
        await appears("#advice[data-move], #advice[data-cell]");
        console.log(`ok ${engine} ${address}`);
      }
    } finally {
      await browser.close();
    }
  }
} finally {
  server.close();
}
