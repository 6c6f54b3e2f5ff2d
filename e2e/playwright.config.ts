import { defineConfig } from "@playwright/test";
import { chromiumOptions, DESKTOP } from "./driving/chromium.ts";

export default defineConfig({
  // Several pages draw at once in most tests, and a second worker would only slow both.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { ...DESKTOP, launchOptions: chromiumOptions(), actionTimeout: 20_000, screenshot: "only-on-failure" },
  projects: [
    { name: "browser", testDir: "browser", outputDir: "test-results/browser" },
    { name: "hosting", testDir: "hosting", outputDir: "test-results/hosting", timeout: 600_000 },
  ],
});
