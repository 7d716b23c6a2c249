#!/usr/bin/env node
// Serves the built site until stopped. This is also `npx tilebox`.

import { parseArgs } from "node:util";
import { startServer } from "./server.js";

const USAGE = "Usage: tilebox [--port N]\nServes the game on 127.0.0.1, at port 2048 unless told otherwise.";
const PORTS_TO_TRY = 20;

function chosenPort() {
  const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
  const { port = "2048", help } = values;
  if (help) return console.log(USAGE);
  if (/^\d+$/.test(port) && Number(port) < 2 ** 16) return Number(port);
  throw new Error(`The port must be a number from 0 to 65535, not “${port}”.`);
}

/** Node's `fetch` refuses the same ports as browsers do, 2049 among them. @param {string} url */
const isBlocked = (url) =>
  fetch(url, { method: "HEAD" }).then(
    () => false,
    (error) => error.cause?.message === "bad port",
  );

/** The address, or why there is none. @param {number} port */
async function serveAt(port) {
  try {
    const { url, close } = await startServer({ port });
    if (!(await isBlocked(url))) return { url };
    close();
    return { obstacle: "is blocked by browsers" };
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EADDRINUSE") return { obstacle: "is in use" };
    throw new Error(`Port ${port} cannot be used (${code}). Choose another with --port.`);
  }
}

/** @param {number} wanted */
async function serve(wanted) {
  const first = await serveAt(wanted);
  let { url } = first;
  for (let port = wanted + 1; !url && port < Math.min(wanted + PORTS_TO_TRY, 2 ** 16); port++)
    ({ url } = await serveAt(port));
  if (!url) throw new Error(`Port ${wanted} ${first.obstacle}, and so are the next. Choose another with --port.`);
  if (first.obstacle) console.error(`Port ${wanted} ${first.obstacle}. A browser keeps the games of each port apart.`);
  console.log(`Tilebox is at ${url} (Ctrl+C stops it)`);
}

try {
  const port = chosenPort();
  if (port !== undefined) await serve(port);
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  process.exitCode = 1;
}
