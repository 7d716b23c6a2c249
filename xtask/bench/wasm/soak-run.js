// One page's soak: seeded random actions, each followed by a check against the stored Rust state.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** @import { BrowserContext, Page } from "@playwright/test" */

/** @type {Record<string, { address: string, module: string, className: string, links: string[] }>} */
export const PAGES = {
  2048: {
    address: "",
    module: "twenty48",
    className: "Game",
    links: ["size=4", "size=3", "size=6&twos=1", "board=1024,1024,0/0,0,0/0,0,2", "daily", "board=3"],
  },
  slide: {
    address: "slide.html",
    module: "slide",
    className: "SlideGame",
    links: ["rows=3", "rows=2&columns=2", "rows=2&columns=5", "rows=5&columns=5", "board=1,2,3/4,5,6/0,7,8", "rows=0"],
  },
  mines: {
    address: "mines.html",
    module: "mines",
    className: "MinesGame",
    links: [
      "noguess=1",
      "rows=4&columns=4&mines=2",
      "rows=12&columns=20&mines=30",
      "board=*../.../...",
      "daily",
      "mines=x",
    ],
  },
};

/**
 * Runs in the page. A second copy of the module loads the stored game, to compare the table with:
 * at once, and after each of `keys`, which come faster than any real keyboard could send them.
 * With `ids`, it also reports how many moves each of those stored games has.
 * @param {{ module: string, className: string, keys?: string[], ids?: number[] }} request
 */
async function inspect({ module, className, keys = [], ids = [] }) {
  const exports = await import(new URL(`pkg/${module}/${module}.js`, location.href).href);
  await exports.default();
  const states = ["closed", "flag", "question", "mine", "mine", "flag"];
  const asShown = (/** @type {number} */ code) => (module === "mines" && code > 8 ? states[code - 9] : `${code || ""}`);
  for (let pressed = 0; ; pressed++) {
    const game = exports[className].resume("");
    const { id, length, cells } = game.view();
    const table = [...document.querySelectorAll("td")].filter((cell) => cell.closest("#table"));
    const shown = table
      .map(({ dataset: { state = "open" }, textContent }) => (state === "open" ? textContent : state))
      .join();
    const expected = cells.map(asShown).join();
    const archived = (/** @type {number} */ stored) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("tilebox");
        opening.onsuccess = () => {
          const key = `tilebox:v2:${module.replace("twenty48", "2048")}:game:${stored}`;
          const reading = opening.result.transaction("texts").objectStore("texts").get(key);
          reading.onsuccess = () => resolve(reading.result && exports[className].load(reading.result).view().length);
        };
      });
    const lengths = await Promise.all(ids.map(archived));
    game.free();
    if (shown !== expected || pressed === keys.length) return { id, length, expected, shown, lengths };
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: keys[pressed] }));
  }
}

/** A fixed state, then how much the page holds on to. @param {Page} page @param {string} link */
async function sample(page, link) {
  await page.evaluate((link) => location.assign(`#${link}&seed=sample`), link);
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const [{ nodes }, { usedSize }] = [
    await session.send("Memory.getDOMCounters"),
    await session.send("Runtime.getHeapUsage"),
  ];
  const wasmBytes = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
  const megabytes = (/** @type {number} */ bytes) => Number((bytes / 2 ** 20).toFixed(1));
  return { nodes, heap: megabytes(usedSize), wasm: megabytes(wasmBytes) };
}

/** Runs in the page, before it loads: notes the memory of the game's own module. */
function noteWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const loaded = await instantiate(...values);
    if (!("wasmMemory" in window)) Object.assign(window, { wasmMemory: loaded.instance.exports.memory });
    return loaded;
  };
}

/**
 * It waits with locators: an element handle would keep its element alive and look like a leak.
 * @param {BrowserContext} context @param {string} site @param {string} name @param {number} count
 */
export async function soak(context, site, name, count) {
  const { address, module, className, links } = PAGES[name];
  let state = 1;
  const random = (/** @type {number} */ bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  /** @template Item @param {Item[]} items */
  const pick = (items) => items[random(items.length)];

  /** @type {string[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(`${error.error().stack}`));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await context.route("**/pkg/**", (route) =>
    route.fulfill({
      path: fileURLToPath(new URL(`../../../www/pkg/${route.request().url().split("/pkg/")[1]}`, import.meta.url)),
    }),
  );
  await context.addInitScript(noteWasmMemory);
  const ready = (/** @type {Page} */ tab) => tab.locator("body[data-ready]").waitFor();
  const openTab = async () => {
    const tab = await context.newPage();
    await tab.goto(site + address);
    await ready(tab);
    return tab;
  };
  const [page, second] = [await openTab(), await openTab()];

  const moveKeys = [
    "ArrowLeft",
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    ...(name === "mines" ? ["Enter", "Enter", "KeyF", "KeyQ"] : []),
  ];
  async function useDialog() {
    assert.equal(
      await page.locator("dialog[open]:not(:has(.menu))").count(),
      0,
      `${name}, action ${step}: a stray dialog`,
    );
    await page.keyboard.press("m");
    await page.locator("dialog .menu").first().waitFor();
    for (let press = 0; press < 3; press++) {
      // Anything but what deletes, leaves the page, or goes on playing by itself.
      await page.evaluate((choice) => {
        const buttons = [...document.querySelectorAll("button")].filter(
          (button) =>
            button.closest("dialog[open]") &&
            !/Delete|Clear these|Share a|Export|Import|Autoplay|Solve/.test(button.textContent ?? ""),
        );
        buttons[choice % buttons.length]?.click();
      }, random(1000));
    }
    await page.keyboard.press("Escape");
  }

  /** A reload would hide a leak, so in the second half only the other tab reloads. */
  async function reloadOne() {
    const tab = step < count / 2 ? page : second;
    await tab.reload();
    await ready(tab);
  }

  async function burst() {
    const keys = Array.from({ length: Math.min(1 + random(40), count - step) }, () =>
      pick([...moveKeys, ...moveKeys, "KeyU", "KeyR"]),
    );
    const { shown, expected } = await page.evaluate(inspect, { module, className, keys });
    assert.equal(shown, expected, `${name}, action ${step}`);
    step += keys.length - 1;
  }

  async function openLink() {
    await page.evaluate((link) => location.assign(`#${link}`), `${pick(links)}&seed=${random(1000)}`);
    await page.waitForFunction(() => !location.hash);
  }

  /** Each action with its weight. @type {[number, () => Promise<unknown>][]} */
  const actions = [
    [42, burst],
    [12, () => page.keyboard.press(pick([...moveKeys, "u", "r"]))],
    [12, () => page.keyboard.press(pick(["h", "h", "o", "Escape"]))],
    [10, () => second.keyboard.press(pick([...moveKeys, "u"]))],
    [7, () => page.keyboard.press("n")],
    [7, openLink],
    [5, useDialog],
    [3, () => page.setViewportSize({ width: 320 + random(1000), height: 375 + random(600) })],
    [2, reloadOne],
  ];
  const bag = actions.flatMap(([weight, act]) => Array(weight).fill(act));

  /** The length of each game that has had a move. @type {Map<number, number>} */
  const played = new Map();
  async function check() {
    // One tab hears of the other's move a moment later.
    for (const deadline = Date.now() + 10_000; ; await page.waitForTimeout(5)) {
      const views = [
        await page.evaluate(inspect, { module, className }),
        await second.evaluate(inspect, { module, className }),
      ];
      const [{ id, length, expected }] = views;
      if (views.every((view) => view.shown === expected && view.id === id && view.length === length))
        return length && played.set(id, length);
      assert.ok(Date.now() < deadline, `${name}, action ${step}: ${JSON.stringify(views)}`);
    }
  }

  const samples = [];
  let step = 0;
  for (; step < count; step++) {
    await pick(bag)();
    await check();
    assert.deepEqual(errors, [], `${name}, action ${step}`);
    if (step + 1 < (count * (3 + samples.length)) / 5) continue;
    samples.push(await sample(page, links[0]));
    await check();
  }
  // Opening My games files whatever was still on its way to the archive.
  await page.keyboard.press("m");
  await page.getByRole("button", { name: "My games" }).press("Enter");
  await page.locator(".cards").waitFor();
  const { lengths } = await page.evaluate(inspect, { module, className, ids: [...played.keys()] });
  assert.deepEqual(lengths, [...played.values()], `${name}: a game was lost or changed`);
  return { games: played.size, samples };
}
