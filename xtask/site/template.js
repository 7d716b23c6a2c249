// `index.html` is the template of all three first screens. The other pages give only their head, and
// what goes in its slots.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const SLOT = /<slot name="(\w+)">(.*?)<\/slot>/gs;
const BODY = /<body data-game="(\w+)">.*<\/body>/s;

/** A page's whole HTML. @param {string} root @param {string} html its source */
export function composed(root, html) {
  const own = new Map([...html.matchAll(SLOT)].map(([, name, content]) => [name, content]));
  const [template = ""] = readFileSync(join(root, "index.html"), "utf8").match(BODY) ?? [];
  return html.replace(BODY, (_, game) =>
    template
      .replace(/<body[^>]*>/, "<body>")
      .replace(`<a data-game="${game}"`, '$& aria-current="page"')
      .replace(SLOT, (_, name, content) => own.get(name) ?? content),
  );
}
