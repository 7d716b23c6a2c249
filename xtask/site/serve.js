// Serves dist/ on the port given, until stopped.

import { startServer } from "./server.js";

const port = Number(process.argv[2]);
try {
  const { url } = await startServer({ port });
  console.log(`Tilebox is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const { code } = /** @type {NodeJS.ErrnoException} */ (error);
  const cause = code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`;
  console.error(`Port ${port} ${cause}. Choose another with --port.`);
  process.exitCode = 1;
}
