import { TEXTS_FOLDER } from "@tilerace/locales/read";
import { defineConfig, type UserConfig } from "tsdown";

/** `colyseus` re-exports these. Loading them prints notices, reads system files into the environment and costs 50 MB. */
const UNUSED = /[\\/](@colyseus[\\/](tools|auth|monitor|playground|greeting-banner)|dotenv)[\\/]/;

/** These load compiled code from their own folders, so the root package depends on them. */
const NATIVE = ["better-sqlite3", "sharp"];

/** Optional imports that are left to fail. Colyseus would start PM2's monitoring, which samples the process every second. */
const OMITTED = ["pg-native", "@pm2/io"];

const BUNDLE: UserConfig = {
  outDir: "../../dist",
  clean: false,
  platform: "node",
  target: "node22.18",
  shims: true,
  dts: false,
  fixedExtension: true,
  logLevel: "warn",
  deps: {
    alwaysBundle: (id) => ![...NATIVE, ...OMITTED].includes(id),
    neverBundle: [...NATIVE, ...OMITTED],
    onlyBundle: false,
  },
  treeshake: { moduleSideEffects: [{ test: UNUSED, sideEffects: false }] },
  // V8 keeps the source in memory, at two bytes a character unless all of it is Latin-1.
  outputOptions: { codeSplitting: false, charset: "ascii", comments: { legal: true, jsdoc: false, annotation: false } },
};

// Node does not run TypeScript from inside node_modules, so each of the server's programs is one bundle.
export default defineConfig([
  { ...BUNDLE, entry: { server: "src/main.ts" }, copy: TEXTS_FOLDER },
  { ...BUNDLE, entry: { worker: "src/store/worker.ts" } },
  { ...BUNDLE, entry: { encoder: "src/pictures/encoder.ts" } },
  { ...BUNDLE, entry: { painter: "src/previews/painter.ts" } },
  { ...BUNDLE, entry: { converter: "src/decks/converter.ts" } },
]);
