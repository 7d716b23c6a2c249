// Two builds: the site, and with `--mode one-file` the whole of 2048 in a single HTML file.

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { numerals } from "./font.js";
import { appIcons, ICONS } from "./icons.js";
import { firstWords } from "./languages.js";
import { finishOneFile, finishSite, inlineWorkers, sharedHead } from "./pages.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Each page's source, by the name that it is published under. */
const PAGES = {
  "index.html": "index.html",
  "slide.html": "www/slide/index.html",
  "mines.html": "www/mines/index.html",
};

const offline = () =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "www/shared",
    filename: "service-worker.js",
    injectRegister: false,
    injectManifest: { globPatterns: ["**/*.{html,js,css,wasm}"], rollupFormat: "iife" },
    manifest: {
      name: "Tilebox",
      short_name: "Tilebox",
      description: "2048, the sliding puzzle and Minesweeper, with a coach.",
      theme_color: "#faf6ec",
      background_color: "#faf6ec",
      icons: ICONS.map(({ src, size }) => ({
        src,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
  });

export default defineConfig(({ mode }) => {
  const oneFile = mode === "one-file";
  return {
    root,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins: oneFile
      ? [sharedHead(root), numerals(), firstWords(root), inlineWorkers(), viteSingleFile(), finishOneFile(root)]
      : [sharedHead(root), numerals(), firstWords(root), appIcons(root), offline(), finishSite(PAGES)],
    build: {
      outDir: oneFile ? "target/one-file" : "dist",
      modulePreload: { polyfill: false },
      rolldownOptions: { input: oneFile ? "index.html" : Object.values(PAGES) },
    },
  };
});
