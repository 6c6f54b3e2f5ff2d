import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** Every other stylesheet is a CSS module. */
const GLOBAL_SHEETS = new Set(["ui/base.css", "ui/design.css"]);
/** No `class` attribute names these: Lucide sets the first, and `Button` sets the rest from its props. */
const SET_INDIRECTLY = ["lucide", "button", "primary", "danger", "large"].map((name) => `global .${name}`);

const GLOBAL_CLASS = /:global\(\.([\w-]+)\)/g;

/** Classes and animations, each written as its scope and its name: `ui/a.module.css .title` or `global @pop-in`. */
interface Names {
  defined: string[];
  used: string[];
}

/**
 * One message for each class or animation that is used but not defined, or defined but not used. It covers the global
 * classes too, which the tools that generate types for CSS modules do not see.
 */
export function findStyleFaults(sourceFolder: string): string[] {
  const files = globSync("**/*.{ts,tsx,css}", { cwd: sourceFolder, exclude: ["**/*.test.ts"] });
  const paths = files.map((file) => file.replaceAll("\\", "/")).toSorted();
  const names = paths.map((path) =>
    (path.endsWith(".css") ? readSheet : readScript)(path, readFileSync(join(sourceFolder, path), "utf8")),
  );
  const defined = new Set(names.flatMap((each) => each.defined));
  const used = new Set(names.flatMap((each) => each.used));
  return [
    ...paths
      .filter((path) => /(?<!\.module)\.css$/.test(path) && !GLOBAL_SHEETS.has(path))
      .map((path) => `${path} must be a .module.css file.`),
    ...[...used].filter((name) => !defined.has(name)).map((name) => `${name} is not defined.`),
    ...[...defined]
      .filter((name) => !used.has(name) && !SET_INDIRECTLY.includes(name))
      .map((name) => `${name} is not used.`),
  ];
}

function captures(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1]!);
}

function readSheet(path: string, source: string): Names {
  const scope = GLOBAL_SHEETS.has(path) ? "global" : path;
  const css = source.replaceAll(/\/\*.*?\*\//gs, "");
  const selectors = captures(/([^{};]+)\{/g, css).join();
  const animations = captures(/\sanimation:([^;]+)/g, css).join();
  return {
    defined: [
      ...captures(/\.([a-z][\w-]*)/gi, selectors.replaceAll(GLOBAL_CLASS, "")).map((name) => `${scope} .${name}`),
      ...captures(/@keyframes ([\w-]+)/g, selectors).map((name) => `${scope} @${name}`),
    ],
    used: [
      ...captures(GLOBAL_CLASS, selectors).map((name) => `global .${name}`),
      ...captures(/global\(([\w-]+)\)/g, animations).map((name) => `global @${name}`),
      ...captures(/(?:^|,)\s+(?!none)([a-z][\w-]*) /g, animations).map((name) => `${scope} @${name}`),
    ],
  };
}

function readScript(path: string, code: string): Names {
  const attributes = captures(/\bclass=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g, code);
  // Of a conditional, only the two results are classes.
  const strings = attributes.flatMap((each) => captures(/(?:^|^\{\s*|[?:]\s)["`]((?:\$\{[^}]*\}|[^"`])*)/g, each));
  const words = strings.flatMap((text) => text.replaceAll(/\$\{[^}]*\}/g, "").match(/\S+/g) ?? []);
  const used = words.map((name) => `global .${name}`);
  for (const [, binding, specifier] of code.matchAll(/^import (\w+) from "(.*\.module\.css)"/gm)) {
    const sheet = posix.join(posix.dirname(path), specifier!);
    used.push(
      ...captures(new RegExp(`(?<![\\w./-])${binding}\\.(\\w+)`, "g"), code).map((name) => `${sheet} .${name}`),
    );
  }
  return { defined: [], used };
}
