// Runs the store against its model for a number of actions, from a first seed.

import { runModel } from "./store.js";

const [actions = 1_000_000, firstSeed = 0] = process.argv.slice(2).map(Number);
console.log(`${actions} actions: none of ${await runModel(actions, firstSeed)} games went missing`);
