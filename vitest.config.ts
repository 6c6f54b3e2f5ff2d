import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { texts } from "./apps/web/texts.ts";
import { isBuilt } from "./scripts/build.ts";

/** `colyseus` re-exports these, and the bundle leaves them out. Loading them reads `.env` into the environment. */
const UNUSED = /^@colyseus\/(tools|auth|monitor|playground)$/;

/** How the server finds the program of a thread or a subprocess, and how a test finds the command. */
const PROGRAM_PATH =
  /join\(import\.meta\.dirname, (?:`(\w+)\$\{extname\(import\.meta\.filename\)\}`|"\.\.\/main\.ts")\)/g;

/** A bundle starts in a third of the time, and each test server starts one. A watcher's would go out of date. */
const builtPrograms = process.argv.includes("run") &&
  isBuilt() && {
    name: "built-programs",
    enforce: "pre" as const,
    transform(code: string) {
      const built = code.replaceAll(PROGRAM_PATH, (_, name = "server") =>
        JSON.stringify(join(import.meta.dirname, `dist/${name}.mjs`)),
      );
      return built === code ? undefined : { code: built, map: null };
    },
  };

export default defineConfig({
  plugins: [
    texts,
    builtPrograms,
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
