import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** The folders of apps/web/src, from the top. A file may import from its own folder and from those after it. */
const LAYERS = ["features", "broadcast", "room", "account", "practice", "race", "games", "ui", "platform", "offline"];

/** Static, type-only and dynamic imports alike, and those of stylesheets. */
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.[^"'`?]*)/g;

/** Each file, and the files that it imports. Paths are relative to the page's source folder. */
type Graph = Map<string, string[]>;

/**
 * One message for each import that points up, crosses from one feature to another, or closes a cycle. The linter cannot
 * do this: it matches an import's text and not its target, and it follows no dynamic import when it looks for cycles.
 */
export function findWrongImports(sourceFolder: string): string[] {
  const graph = readGraph(sourceFolder);
  const strays = [...graph.keys()].filter((file) => file.includes("/") && rankOf(file) === -1);
  return [
    ...strays.map((file) => `${file} is in no layer. The layers are ${LAYERS.join(", ")}.`),
    ...[...graph].flatMap(([file, targets]) => targets.flatMap((target) => checkImport(file, target) ?? [])),
    ...findCycles(graph).map((cycle) => `A cycle: ${cycle.join(" → ")}`),
  ];
}

function readGraph(sourceFolder: string): Graph {
  const files = globSync("**/*.{ts,tsx,css}", { cwd: sourceFolder }).filter((file) => !file.endsWith(".test.ts"));
  const graph: Graph = new Map();
  for (const file of files.map((each) => each.replaceAll("\\", "/")).toSorted()) {
    const imports = [...readFileSync(join(sourceFolder, file), "utf8").matchAll(RELATIVE_IMPORT)];
    const targets = imports.map(([, specifier]) => posix.join(posix.dirname(file), specifier!));
    graph.set(file, [...new Set(targets.filter((target) => !target.startsWith("../")))]);
  }
  return graph;
}

/** The files outside every folder, such as the routes, get -1: they are above all layers. */
function rankOf(file: string): number {
  return LAYERS.indexOf(file.split("/")[0]!);
}

function featureOf(file: string): string | undefined {
  return /^features\/([^/]+)/.exec(file)?.[1];
}

function checkImport(file: string, target: string): string | undefined {
  if (rankOf(target) < rankOf(file)) return `${file} imports ${target}, which is above it.`;
  const [own, other] = [featureOf(file), featureOf(target)];
  return own && other && own !== other ? `${file} imports ${target}, which is in another feature.` : undefined;
}

function findCycles(graph: Graph): string[][] {
  const cycles: string[][] = [];
  const visited = new Set<string>();
  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of graph.get(file) ?? []) visit(target, [...trail, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
