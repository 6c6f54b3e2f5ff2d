import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { ROOT } from "../driving/server.ts";

const PACKAGES = ["engine", "protocol", "client"];

/** The release's own packages, from git's history. Their libraries are the ones that are installed now. */
export async function checkOut(release, folder) {
  mkdirSync(folder, { recursive: true });
  await execa({ cwd: ROOT, encoding: "buffer" })`git archive ${release} packages`.pipe`tar -x -C ${folder}`;
  for (const name of PACKAGES) {
    const { dependencies } = JSON.parse(readFileSync(join(folder, "packages", name, "package.json"), "utf8"));
    for (const library of Object.keys(dependencies)) {
      const [inPackage, own] = [join("packages", name, "node_modules", library), library.split("@tilerace/")[1]];
      mkdirSync(dirname(join(folder, inPackage)), { recursive: true });
      symlinkSync(own ? join(folder, "packages", own) : join(ROOT, inPackage), join(folder, inPackage));
    }
  }
  const load = (name) => import(pathToFileURL(join(folder, "packages", name, "src/index.ts")).href);
  return Object.fromEntries(await Promise.all(PACKAGES.map(async (name) => [name, await load(name)])));
}
