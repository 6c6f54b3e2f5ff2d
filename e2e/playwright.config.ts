import { defineConfig } from "@playwright/test";
import { chromiumOptions, DESKTOP } from "./driving/chromium.ts";

export default defineConfig({
  // A browser test often waits, for a frame or a pause in the game, and another file's tests use that time.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { ...DESKTOP, launchOptions: chromiumOptions(), actionTimeout: 20_000, screenshot: "only-on-failure" },
  projects: [
    { name: "browser", testDir: "browser", outputDir: "test-results/browser" },
    { name: "hosting", testDir: "hosting", outputDir: "test-results/hosting", timeout: 600_000, workers: 1 },
    // Two guests at once starve each other, and the cluster's processes then time out on PostgreSQL.
    { name: "machine", testDir: "machine", outputDir: "test-results/machine", timeout: 3_600_000, workers: 1 },
  ],
});
