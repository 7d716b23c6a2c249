// The real store, wasm and JavaScript together, against a model. Three tabs make seeded moves,
// deletes and imports through full storage, failed writes, races and kills. The model is only a list
// of the games that were played, and none of them may go missing.

import assert from "node:assert/strict";
import { createArchive } from "../../www/shared/keeping/archive.js";
import { createMirror } from "../../www/shared/keeping/mirror.js";
import { exportAll, importFile } from "../../www/shared/keeping/transfer.js";
import { DIRECTIONS, PageGame } from "../../xtask/bench/wasm/modules.js";
import { disk, resetDatabase, Storage, sizeOf } from "./devices.js";

const ACTIONS_IN_A_LIFE = 500;

/** A game as text, so that one holds another if it starts with it: the deal, then a letter a move. */
function lineOf(save) {
  const game = PageGame.load(save);
  let view = game.seek(0);
  let line = `${view.size}:${view.cells}:`;
  while (view.canRedo) {
    view = game.redo();
    line += `${view.step.direction[0]}${view.step.appeared.toString(36)}`;
  }
  game.free();
  return line;
}

const hasMoves = (line) => !line.endsWith(":");

/** One browser profile, from empty to the last check. */
async function life(seed, actions) {
  let state = seed * 7919 + 1;
  const random = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  // The clock and the luck follow the seed too, so that a failure repeats.
  let now = 1_800_000_000_000;
  Date.now = () => now;
  Math.random = () => random(2 ** 30) / 2 ** 30;
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => random(256)));
  const hasDatabase = seed % 5 !== 4;
  await resetDatabase(hasDatabase);
  const limits = { quota: Number.POSITIVE_INFINITY, unreadable: false };
  const useStorage = (texts) => Object.assign(globalThis, { localStorage: new Storage(limits, texts) });
  useStorage();
  /** What of local storage has reached the disk. */
  let flushed = {};
  /** Lines that must be found, each with the tab that alone has it until it is safely stored. */
  const owed = new Map();
  /** Each line that was replaced on purpose, and the part of it that stayed. */
  const replaced = [];
  const exported = [];
  let deals = 0;

  async function openTab() {
    const game = PageGame.resumeBackedUp(`size=5&seed=${seed}-${deals++}`);
    const mirror = createMirror("2048", game, () => {});
    await mirror.recover();
    return { game, mirror, archive: createArchive("2048", game, mirror) };
  }

  const release = (isGone) => [...owed].filter(([line, tab]) => isGone(line, tab)).map(([line]) => owed.delete(line));
  const markSafe = (tab) => [...owed].map(([line, holder]) => holder === tab && owed.set(line, undefined));

  /** The mirror is the safe place; without it, local storage is taken to be. */
  async function settle(tab) {
    await tab.mirror.flush();
    if (hasDatabase ? tab.mirror.isWorking : tab.game.view().saved) markSafe(tab);
  }

  function move(tab) {
    tab.game.sync();
    const before = tab.game.view();
    const abandoned = before.canRedo ? lineOf(tab.game.save()) : "";
    for (let turn = random(4), left = 1 + random(6); left > 0; left--) tab.game.move(DIRECTIONS[turn++ % 4]);
    if (tab.game.view().cursor === before.cursor) return;
    const line = lineOf(tab.game.save());
    // A few moves that were taken back and replaced are given up on purpose. Many are kept.
    const isKept = before.length - before.cursor >= 25;
    const shared = abandoned.slice(0, abandoned.length - 2 * (before.length - before.cursor));
    const givenUp = release((known) => !isKept && abandoned.startsWith(known) && !line.startsWith(known));
    if (abandoned && !isKept) replaced.push([abandoned, shared]);
    // Those are now a game of their own, which this tab has yet to back up.
    for (const known of isKept ? owed.keys() : []) if (abandoned.startsWith(known)) owed.set(known, tab);
    if (givenUp.length && hasMoves(shared)) owed.set(shared, owed.has(shared) ? owed.get(shared) : tab);
    release((known, holder) => holder === tab && line.startsWith(known));
    if (!owed.has(line)) owed.set(line, tab);
  }

  /** Two tabs write before either has heard of the other, and the second's writes land last. */
  function race(first, second) {
    const before = { ...localStorage };
    move(first);
    const after = { ...localStorage };
    useStorage(before);
    move(second);
    const keys = Object.keys({ ...before, ...localStorage }).filter((key) => localStorage[key] !== before[key]);
    const written = keys.map((key) => [key, localStorage[key]]);
    useStorage(after);
    for (const [key, text] of written)
      text === undefined ? localStorage.removeItem(key) : Object.assign(localStorage, { [key]: text });
    deliverStorageEvents();
  }

  /** What a tab writes on hearing of a write is an event for the others in turn. */
  function deliverStorageEvents() {
    for (let round = 0, heard; heard !== JSON.stringify(localStorage); round++) {
      assert.ok(round < 10, `life ${seed}: the tabs go on correcting each other`);
      heard = JSON.stringify(localStorage);
      for (const tab of tabs) tab.game.sync();
    }
  }

  const stored = async (tab) => {
    const games = await tab.archive.list();
    return Promise.all(games.map(async (listed) => ({ ...listed, save: await tab.archive.read(listed.id) })));
  };

  async function withStoredGame(tab, use) {
    const games = await tab.archive.list();
    const listed = games[random(games.length || 1)];
    const save = listed && (await tab.archive.read(listed.id));
    if (save) await use(listed, save);
  }

  /** Only a failing store may refuse. */
  const mayFail = (work) => work.catch((error) => assert.ok(error instanceof DOMException, error));

  async function close(index) {
    await settle(tabs[index]);
    release((_, holder) => holder === tabs[index]);
    tabs[index].game.free();
    tabs[index] = await openTab();
  }

  /** What was not yet safe is the moment that a kill may cost. Local storage goes back to its last flush. */
  async function kill() {
    release((_, holder) => holder);
    if (hasDatabase) useStorage(flushed);
    for (const [index, tab] of tabs.entries()) {
      tab.game.free();
      tabs[index] = await openTab();
    }
  }

  const heal = () => {
    Object.assign(limits, { quota: Number.POSITIVE_INFINITY, unreadable: false });
    disk.writesLeft = Number.POSITIVE_INFINITY;
  };

  heal();
  const tabs = [await openTab(), await openTab(), await openTab()];
  const weighted = [
    [300, move],
    [100, settle],
    [60, (tab) => tab.game.sync()],
    [50, (tab) => tab.game.undo()],
    [15, (tab) => tab.game.redo()],
    [5, (tab) => tab.game.seek(random(10))],
    [35, (tab) => tab.game.deal(`size=5&seed=${seed}-${deals++}`)],
    [20, (tab) => race(tab, tabs[(tabs.indexOf(tab) + 1) % 3])],
    [10, (tab) => withStoredGame(tab, ({ id }, save) => tab.game.takeUp(id, save))],
    [10, (tab) => withStoredGame(tab, (listed) => mayFail(tab.archive.bin([listed])))],
    [4, (tab) => withStoredGame(tab, (listed) => mayFail(tab.archive.restore([listed])))],
    [
      3,
      (tab) =>
        withStoredGame(tab, (listed, save) => {
          if (!listed.deletedAt) return;
          release((line) => lineOf(save).startsWith(line));
          return mayFail(tab.archive.purge([listed]));
        }),
    ],
    [4, async (tab) => exported.push(await exportAll(tab.archive))],
    [4, (tab) => exported.length && mayFail(importFile(tab.archive, exported[random(exported.length)]))],
    [10, () => Object.assign(limits, { quota: sizeOf(localStorage) + random(60) })],
    [3, () => Object.assign(limits, { unreadable: true })],
    [10, () => Object.assign(disk, { writesLeft: random(8) })],
    [30, heal],
    [10, () => (flushed = { ...localStorage })],
    [2, () => hasDatabase && useStorage()],
    [12, (tab) => close(tabs.indexOf(tab))],
    [8, kill],
  ];
  const bag = weighted.flatMap(([weight, act]) => Array(weight).fill(act));
  for (let done = 0; done < actions; done++) {
    now += random(3) * random(2000);
    await bag[random(bag.length)](tabs[random(3)]);
  }

  heal();
  for (const tab of tabs) tab.game.sync();
  for (const tab of tabs) await settle(tab);
  assert.ok(
    [...owed.values()].every((holder) => !holder),
    `life ${seed}: saving did not resume`,
  );
  await kill();
  const check = async (where) => {
    const lines = (await stored(tabs[0])).map(({ save }) => lineOf(save));
    // A tab that has not heard of that may make the very same moves again.
    const wasReplaced = (line) => replaced.some(([whole, part]) => whole.startsWith(line) && line.length > part.length);
    const missing = [...owed.keys()].filter(
      (line) => !wasReplaced(line) && !lines.some((kept) => kept.startsWith(line)),
    );
    assert.deepEqual(missing, [], `life ${seed}: missing ${where}`);
    return lines.length;
  };
  const games = await check("from the archive");

  const file = await exportAll(tabs[0].archive);
  await resetDatabase(true);
  useStorage();
  for (const tab of tabs.splice(0, 3, await openTab())) tab.game.free();
  await importFile(tabs[0].archive, file);
  await check("after an export and an import");
  tabs[0].game.free();
  return games;
}

/** Returns how many games were kept. */
export async function runModel(actions, firstSeed = 0) {
  let games = 0;
  for (let done = 0; done < actions; done += ACTIONS_IN_A_LIFE)
    games += await life(firstSeed + done / ACTIONS_IN_A_LIFE, ACTIONS_IN_A_LIFE);
  return games;
}
