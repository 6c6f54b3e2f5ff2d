import { globSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { ROOT } from "./run.ts";

interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

/** The part of a module's path up to its package's folder. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Bundling drops the libraries' licence files, and most of the licences ask to travel with the code. */
export function writeNotices(): void {
  const sources = globSync(join(ROOT, "dist/*.mjs.map")).flatMap(
    (map) => (JSON.parse(readFileSync(map, "utf8")) as { sources: string[] }).sources,
  );
  const inServer = sources.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []).map((path) => join(ROOT, "dist", path));
  writeFileSync(join(ROOT, "dist/licenses.txt"), noticesOf("server", new Set(inServer)));
  writeFileSync(join(ROOT, "dist/web/licenses.txt"), noticesOf("page", withDependencies(join(ROOT, "apps/web"))));
}

function withDependencies(start: string): Set<string> {
  const folders = new Set([start]);
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      folders.add(realpathSync(dirname(findPackageJSON(name, join(folder, "package.json"))!)));
    }
  }
  return folders;
}

function noticesOf(part: string, folders: Set<string>): string {
  const notices = [...folders].flatMap((folder) => {
    const { name, version, license, author, private: isOurs } = manifestOf(folder);
    const by = author ? `, by ${typeof author === "string" ? author : author.name}` : "";
    return isOurs ? [] : [`${name} ${version} (${license ?? "see below"})${by}\n\n${licenceIn(folder)}`.trim()];
  });
  const title = `Tilerace's ${part} includes code from these packages.`;
  return `${[title, ...notices.toSorted()].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

/** Some packages have no licence file, and end their README with the text. */
function licenceIn(folder: string): string {
  const read = (pattern: RegExp): string =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), "utf8"))
      .join("\n");
  return (
    read(/^(licen[cs]e|copying|notice)/i) ||
    (read(/^readme/i)
      .split(/^#+ *licen[cs]e.*$/im)[1]
      ?.trim() ??
      "")
  );
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}
