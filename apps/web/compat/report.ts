import { browsersLacking } from "./features.ts";
import { analyzeScript } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";
import { POLYFILLED } from "./support.ts";

export interface Source {
  /** A package's name, or one of our own files. */
  name: string;
  kind: "script" | "styles";
  text: string;
}

export interface Finding {
  source: string;
  use: string;
  /** The oldest browsers that lack it. */
  browsers: string[];
}

const POLYFILLED_PATHS = new Set(Object.values(POLYFILLED).flat());

/** What the sources use that one of the oldest browsers lacks, and no polyfill supplies. */
export function findTooNew(sources: Source[]): Finding[] {
  const scripts = sources
    .filter(({ kind }) => kind === "script")
    .map(({ name, text }) => ({ name, ...analyzeScript(text) }));
  /** A member that the same package defines is taken to be that one, and not the browser's. */
  const isOwnMember = (source: string, use: string): boolean =>
    use.startsWith(".") &&
    scripts.some(({ name, members }) => isSamePackage(name, source) && members.has(use.slice(1)));
  const uses = [
    ...scripts.flatMap(({ name, uses: own }) => Array.from(own, ([use, paths]) => ({ source: name, use, paths }))),
    ...sources
      .filter(({ kind }) => kind === "styles")
      .flatMap(({ name, text }) => tooNewInStyles(text).map((use) => ({ source: name, use, paths: [use] }))),
  ];
  return uses
    .filter(({ source, use, paths }) => !isOwnMember(source, use) && !paths.some((path) => POLYFILLED_PATHS.has(path)))
    .map(({ source, use, paths }) => ({ source, use, browsers: browsersLacking(paths[0]!) }));
}

/** All of our own files count as one package. */
function isSamePackage(one: string, other: string): boolean {
  return one === other || [one, other].every((name) => /^(apps|packages)\//.test(name));
}
