import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { texts } from "./apps/web/texts.ts";

/** `colyseus` re-exports these, and the bundle leaves them out. Loading them reads `.env` into the environment. */
const UNUSED = /^@colyseus\/(tools|auth|monitor|playground)$/;

export default defineConfig({
  plugins: [
    texts,
    {
      name: "without-unused-colyseus",
      enforce: "pre",
      resolveId: (id) => (UNUSED.test(id) ? "\0unused" : undefined),
      load: (id) => (id === "\0unused" ? "export {};" : undefined),
    },
  ],
  test: {
    include: ["{packages,apps,scripts}/**/*.test.ts"],
    setupFiles: ["./vitest.setup.ts"],
    server: { deps: { inline: [/\/node_modules\/colyseus\//] } },
    // A worker then loads each module once, and not once for each file. So a test must undo what it stubs.
    isolate: false,
    // Each picture and each list starts a process, which would strip and compile all its sources again.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    testTimeout: 60_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
  },
});
