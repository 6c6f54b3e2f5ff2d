import { TEXTS_FOLDER } from "@tilerace/locales/read";
import { defineConfig, type UserConfig } from "tsdown";

/** `colyseus` re-exports these. Loading them prints notices, reads system files into the environment and costs 50 MB. */
const UNUSED = /[\\/](@colyseus[\\/](tools|auth|monitor|playground)|dotenv)[\\/]/;

/** These load compiled code from their own folders, so the root package depends on them. */
const NATIVE = ["better-sqlite3", "sharp"];

const BUNDLE: UserConfig = {
  outDir: "../../dist",
  clean: false,
  platform: "node",
  target: "node22.18",
  shims: true,
  dts: false,
  fixedExtension: true,
  logLevel: "warn",
  deps: { alwaysBundle: (id) => !NATIVE.includes(id), neverBundle: [...NATIVE, "pg-native"], onlyBundle: false },
  treeshake: { moduleSideEffects: [{ test: UNUSED, sideEffects: false }] },
  outputOptions: { codeSplitting: false },
};

// Node does not run TypeScript from inside node_modules, so each of the server's programs is one bundle.
export default defineConfig([
  { ...BUNDLE, entry: { server: "src/main.ts" }, copy: TEXTS_FOLDER },
  { ...BUNDLE, entry: { worker: "src/store/worker.ts" } },
  { ...BUNDLE, entry: { encoder: "src/pictures/encoder.ts" } },
  { ...BUNDLE, entry: { converter: "src/decks/converter.ts" } },
]);
