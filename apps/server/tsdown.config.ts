import { defineConfig } from "tsdown";

/** `colyseus` re-exports these. Loading them prints notices, reads system files into the environment and costs 50 MB. */
const UNUSED = /[\\/](@colyseus[\\/](tools|auth|monitor|playground)|dotenv)[\\/]/;

/** These load compiled code from their own folders, so the root package depends on them. */
const NATIVE = ["better-sqlite3", "sharp"];

// Node does not run TypeScript from inside node_modules, so the released server is one bundle.
export default defineConfig({
  entry: { server: "src/main.ts" },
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
});
