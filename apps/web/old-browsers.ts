import type { Plugin } from "vite";

/** Lowers the page's syntax to what the oldest supported browsers read. */
export const oldBrowsers: Plugin = {
  name: "old-browsers",
  config: () => ({ build: { target: ["ios15.4", "safari15.4", "chrome100", "firefox115"] } }),
};
