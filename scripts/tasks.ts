import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, buildArt } from "./build.ts";
import { mendGlobalInstall } from "./global-install.ts";
import { findWrongImports } from "./page-imports.ts";
import { findStyleFaults } from "./page-styles.ts";
import { ROOT, run } from "./run.ts";

const TYPED_PROJECTS = ["{apps,packages}/*/tsconfig.json", "apps/web/src/offline/tsconfig.json", "tsconfig.json"];

const [name = "", ...args] = process.argv.slice(2);

/** What each npm script does, once launch.cjs has found a Node and installed. */
const TASKS: Record<string, () => Promise<unknown>> = {
  build,
  async prepare() {
    await build();
    await mendGlobalInstall();
  },
  async start() {
    await build();
    // In this process, so that there is one less between Ctrl-C and the server.
    process.argv.splice(2, 1);
    await import(pathToFileURL(join(ROOT, "dist/server.mjs")).href);
  },
  async dev() {
    await buildArt();
    await Promise.all([run(".", "node", "--watch", "apps/server/src/main.ts"), run("apps/web", "vite", ...args)]);
  },
  async check() {
    await run(".", "oxfmt", "--check");
    await run(".", "oxlint", "--type-aware", "--deny-warnings");
    const wrongImports = findWrongImports(join(ROOT, "apps/web/src"));
    if (wrongImports.length > 0) throw new Error(`The page's imports must point down:\n${wrongImports.join("\n")}`);
    const styleFaults = findStyleFaults(join(ROOT, "apps/web/src"));
    if (styleFaults.length > 0) throw new Error(`The page's classes and styles must match:\n${styleFaults.join("\n")}`);
    for (const project of globSync(TYPED_PROJECTS, { cwd: ROOT })) {
      await run(".", "tsc", "--project", project);
    }
    await buildArt();
    await run("apps/web", "node", "compat/check.ts");
  },
  async format() {
    // Imported here, so that the other tasks do not load the protocol.
    const { writeApiTables } = await import("./api-tables.ts");
    await writeApiTables();
    (await import("./env-example.ts")).writeEnvExample();
    await run(".", "oxfmt");
  },
  test: () => run(".", "vitest", "run", ...args),
  async "test:browser"() {
    await build();
    await run("e2e", "playwright", "test", "--project=browser", ...args);
  },
  async "test:hosting"() {
    await build();
    await run("e2e", "playwright", "test", "--project=hosting", ...args);
  },
  async "test:machine"() {
    await run(".", "node", "e2e/machine/prepare.ts");
    await run("e2e", "playwright", "test", "--project=machine", ...args);
  },
  async screenshot() {
    await build();
    await run(".", "node", "e2e/readme-picture.ts", ...args);
    await run(".", "node", "e2e/deck-pictures.ts");
    await run(".", "node", "e2e/class-pictures.ts");
    await run(".", "node", "e2e/event-pictures.ts");
    await run(".", "node", "e2e/admin-picture.ts");
    await run(".", "node", "e2e/review-picture.ts");
    await run(".", "node", "e2e/broadcast-picture.ts");
  },
  bench: () => run(".", "node", "bench/main.ts", ...args),
};

await TASKS[name]!();
