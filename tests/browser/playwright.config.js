import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  // These need every past release built, which `cargo xtask test --releases` does.
  testIgnore: process.env.RELEASES ? [] : ["upgrade.spec.js"],
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Only a hang should reach these: speed is for the benchmarks.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    serviceWorkers: "block",
    locale: "en",
    actionTimeout: 20_000,
  },
});
