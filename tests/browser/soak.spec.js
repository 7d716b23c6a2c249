// A short run of `cargo xtask bench soak`.

import { PAGES, soak } from "../../xtask/bench/wasm/soak-run.js";
import { expect, test } from "./site.js";

for (const name of Object.keys(PAGES)) {
  test(`${name} survives 1000 random actions in two tabs`, async ({ context, site }) => {
    expect((await soak(context, site, name, 1000)).games).toBeGreaterThan(2);
  });
}
