// Chromium, Firefox and WebKit behind one small interface, each with real input.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";

async function withPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.evaluate("history.back()"),
    run: (expression) => page.evaluate(expression),
    picture: async (selector) => (await page.$(selector)).screenshot({ encoding: "base64" }),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

/** Calls `attempt` until it gives something. */
export async function until(attempt, what) {
  for (
    const deadline = Date.now() + 60_000;
    Date.now() < deadline;
    await new Promise((next) => setTimeout(next, 100))
  ) {
    const value = await attempt().catch(() => {});
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks only classic WebDriver, and needs a display. */
async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const begin = async () => {
    await until(() => call("/status"), "WebKitWebDriver");
    return `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  };
  const session = await begin().catch((error) => {
    stop();
    throw error;
  });
  const find = async (value) =>
    `${session}/element/${Object.values(await call(`${session}/element`, { using: "css selector", value }))[0]}`;
  const keys = { ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };
  return {
    go: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    back: () => call(`${session}/back`, {}),
    picture: async (selector) => call(`${await find(selector)}/screenshot`),
    run: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (selector) => call(`${await find(selector)}/click`, {}),
    press: (key) =>
      call(`${session}/actions`, {
        actions: [
          { type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: keys[key] })) },
        ],
      }),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}

const firefoxPath = () =>
  execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();

/** Firefox with the system's colours in place of the page's, as in a high-contrast theme. */
export const forcedColours = () =>
  withPuppeteer({
    browser: "firefox",
    executablePath: firefoxPath(),
    extraPrefsFirefox: { "browser.display.document_color_use": 2 },
  });

export const ENGINES = {
  // Chromium will not start as root with its sandbox on.
  Chromium: () =>
    withPuppeteer({ executablePath: process.env.CHROMIUM, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] }),
  Firefox: () => withPuppeteer({ browser: "firefox", executablePath: firefoxPath() }),
  WebKit: webkit,
};
