// Home-screen icons, drawn from the one SVG at build time.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

export const ICONS = [192, 512].map((size) => ({ size, src: `icon-${size}.png` }));

/** @param {string} root */
export const iconSource = (root) => readFileSync(join(root, "www/shared/icons/app.svg"), "utf8").trim();

/** @param {string} root @returns {import("vite").Plugin} */
export const appIcons = (root) => ({
  name: "app-icons",
  generateBundle() {
    for (const { size, src } of ICONS) {
      const picture = new Resvg(iconSource(root), {
        fitTo: { mode: "width", value: size },
        font: { loadSystemFonts: false },
      });
      this.emitFile({ type: "asset", fileName: src, source: picture.render().asPng() });
    }
  },
});
