// Cuts a language file down to what one page says before anything more is fetched, so that the
// first load stays small in every language. `ko.json?for=slide` is that part of `ko.json`.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The text of a script and of every script of ours that it imports statically. @param {string} file @returns {string} */
function withImports(file, seen = new Set()) {
  if (seen.has(file) || /[\\/]pkg[\\/]/.test(file)) return "";
  seen.add(file);
  const code = readFileSync(file, "utf8");
  const imports = [...code.matchAll(/^import [^;]* from "(\.[^"]+\.js)"/gm)];
  return code + imports.map(([, path]) => withImports(join(dirname(file), path), seen)).join("");
}

/** @param {string} root @returns {import("vite").Plugin} */
export const firstWords = (root) => ({
  name: "first-words",
  enforce: "pre",
  load(id) {
    const [, file, game] = id.match(/^(.*\.json)\?for=(\w+)/) ?? [];
    if (!game) return;
    const html = readFileSync(join(root, game === "twenty48" ? "" : `www/${game}`, "index.html"), "utf8");
    const source = html + withImports(join(root, "www", game, "main.js"));
    const used = (/** @type {[string, unknown]} */ [english]) =>
      source.includes(`"${english}"`) || source.includes(`>${english}<`);
    const words = Object.entries(JSON.parse(readFileSync(file, "utf8"))).filter(used);
    return `export default ${JSON.stringify(Object.fromEntries(words))}`;
  },
});
