import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";

const server = `http://localhost:${process.env.PORT ?? 2567}`;

/** The server names this picture in link previews, so its name has no hash. */
const previewCard: Plugin = {
  name: "preview-card",
  apply: "build",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "assets/card.png", source: readFileSync("generated/card.png") });
  },
};

export default defineConfig(({ command }) => ({
  // Relative, so that the server's <base> decides where the game lives.
  base: "./",
  logLevel: command === "build" ? "warn" : "info",
  plugins: [previewCard, compression({ include: /assets\/.*\.(js|css)$/, algorithms: ["brotliCompress", "gzip"] })],
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  server: { proxy: { "/api": server, "/socket": { target: server, ws: true } } },
}));
