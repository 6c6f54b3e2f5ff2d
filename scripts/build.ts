import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeNotices } from "./notices.ts";
import { ROOT, run } from "./run.ts";

const STAMP = ".made-from";
const ART_SOURCES = ["apps/web/art/**/*.ts", "apps/web/src/games/link/animals.ts"];
const SOURCES = [
  ...ART_SOURCES,
  "{apps,packages}/*/{{src,public}/**/*.*,*.{ts,html,json}}",
  "apps/web/compat/support.ts",
  "package.json",
  "pnpm-lock.yaml",
];

export async function buildArt(): Promise<void> {
  await whenStale("apps/web/generated", ART_SOURCES, async () => {
    console.error("Drawing the tiles and pictures…");
    await run("apps/web", "node", "art/build.ts");
  });
}

/** The bundled server, with the page beside it, in dist/. */
export async function build(): Promise<void> {
  await buildArt();
  await whenStale("dist", SOURCES, async () => {
    console.error("Building the page and the server…");
    await run("apps/web", "vite", "build");
    // The map tells which packages went into the bundle.
    await run("apps/server", "tsdown", "--sourcemap");
    writeNotices();
  });
}

/** Whether dist/ was made from the sources as they are now. */
export function isBuilt(): boolean {
  return isMadeFrom("dist", fingerprintOf(SOURCES));
}

/** Makes a folder again only if what it was made from has changed. */
async function whenStale(folder: string, sources: string[], make: () => Promise<void>): Promise<void> {
  const fingerprint = fingerprintOf(sources);
  if (isMadeFrom(folder, fingerprint)) return;
  await make();
  writeFileSync(join(ROOT, folder, STAMP), fingerprint);
}

function fingerprintOf(sources: string[]): string {
  const hash = createHash("sha256");
  for (const file of globSync(sources, { cwd: ROOT }).toSorted()) {
    if (!file.endsWith(".test.ts")) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

function isMadeFrom(folder: string, fingerprint: string): boolean {
  const stamp = join(ROOT, folder, STAMP);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint;
}
