import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const PHASER = dirname(fileURLToPath(import.meta.resolve("phaser/package.json")));

/** Phaser's source asks `if (typeof NAME)` of each of these, and leaves the answer to its bundler. */
const FLAGS: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};
const FLAG = new RegExp(`typeof (${Object.keys(FLAGS).join("|")})\\b`, "g");

const flags = {
  name: "phaser-flags",
  transform: {
    filter: { id: /\/phaser\/src\//, code: FLAG },
    handler: (code: string) => code.replace(FLAG, (_test, name: string) => String(FLAGS[name])),
  },
};

/** Lets src/games/phaser.ts take single files from Phaser's source, which its package does not export. */
export const leanPhaser: Plugin = {
  ...flags,
  config: () => ({
    resolve: { alias: { "phaser/src": `${PHASER}/src` } },
    optimizeDeps: { rolldownOptions: { plugins: [flags] } },
  }),
};
