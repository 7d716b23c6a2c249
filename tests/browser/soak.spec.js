// A short run of `cargo xtask bench soak`.

import { PAGES, soak } from "../../xtask/bench/wasm/soak-run.js";
import { expect, inDialog, open, test } from "./site.js";
import { playedSave } from "./wasm.js";

for (const name of Object.keys(PAGES)) {
  test(`${name} survives 250 random actions in two tabs`, async ({ context, site }) => {
    expect((await soak(context, site, name, 250)).games).toBeGreaterThan(2);
  });
}

test("a closed dialog leaves no elements behind", async ({ page, context }) => {
  await open(page, `#game=${playedSave("tour")}`);
  await page.keyboard.press("m");
  // No pointer, since the browser itself holds on to whatever one last touched.
  await inDialog(page, "Review").press("Enter");
  // Nor a selector, since Playwright holds on to what one finds.
  await page.waitForFunction(() => !!document.querySelector("#analysis .story .figures"));
  await page.evaluate(() => {
    window.replayed = new WeakRef(document.querySelector("dialog table"));
  });
  await page.keyboard.press("Escape");
  const session = await context.newCDPSession(page);
  const isHeld = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => Boolean(window.replayed.deref()));
  };
  await expect.poll(isHeld).toBe(false);
});
