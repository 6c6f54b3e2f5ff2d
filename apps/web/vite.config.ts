import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { chunks } from "./chunks.ts";
import { installable } from "./installable.ts";
import { leanPhaser } from "./lean-phaser.ts";
import { oldBrowsers } from "./old-browsers.ts";
import { texts } from "./texts.ts";

const server = `http://localhost:${process.env.PORT ?? 2567}`;

export default defineConfig(({ command, mode }) => ({
  // Relative, so that the server's <base> decides where the game lives.
  base: "./",
  logLevel: command === "build" ? "warn" : "info",
  plugins: [
    oldBrowsers,
    leanPhaser,
    texts,
    chunks,
    installable,
    mode !== "check" && compression({ include: /assets\/.*\.(js|css)$/, algorithms: ["brotliCompress", "gzip"] }),
  ],
  css: { modules: command === "build" ? { generateScopedName: "[hash:base64:5]" } : {} },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  server: { proxy: { "/api": { target: server, ws: true }, "/socket": { target: server, ws: true } } },
}));
