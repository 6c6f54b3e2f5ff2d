import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";

const read = (pattern) =>
  globSync(pattern, { cwd: import.meta.dirname })
    .filter((file) => !file.endsWith(".test.ts"))
    .map((file) => [file, readFileSync(join(import.meta.dirname, file), "utf8")]);

const all = (pattern, text) => Array.from(text.matchAll(pattern), (match) => match[1]);

const GLOBAL_CLASS = /:global\(\.([\w-]+)\)/g;
const GLOBAL_ANIMATION = /global\(([\w-]+)\)/g;
/** Lucide sets this class on its icons. */
const SET_BY_LIBRARIES = ["lucide"];

function readSheet(css) {
  const sheet = { classes: [], globalClasses: [], keyframes: [], animations: [], globalAnimations: [] };
  parse(css).walk((node) => {
    if (node.type === "rule") {
      sheet.globalClasses.push(...all(GLOBAL_CLASS, node.selector));
      sheet.classes.push(...all(/\.([a-z][\w-]*)/gi, node.selector.replaceAll(GLOBAL_CLASS, "")));
    }
    if (node.name === "keyframes") sheet.keyframes.push(node.params);
    if (node.prop === "animation") {
      sheet.globalAnimations.push(...all(GLOBAL_ANIMATION, node.value));
      sheet.animations.push(...all(/(?:^|,\s)\s*([a-z][\w-]*) /g, node.value));
    }
  });
  return sheet;
}

/** The words in each `class` attribute's strings. Of a conditional, only the two results count. */
function classWordsIn(code) {
  const expressions = all(/\bclass=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g, code);
  const strings = expressions.flatMap((each) => all(/(?:^|^\{|[?:]\s)["`]((?:\$\{[^}]*\}|[^"`])*)/g, each));
  return strings.flatMap((text) => text.replaceAll(/\$\{[^}]*\}/g, "").match(/\S+/g) ?? []);
}

/** Every class or animation that is used and not defined, or defined and not used. */
function findFaults(files) {
  const sheets = files.filter(([file]) => file.endsWith(".css")).map(([file, css]) => [file, readSheet(css)]);
  const defined = new Set();
  const used = new Set();
  for (const [file, sheet] of sheets) {
    const scope = file.endsWith(".module.css") ? file : "global";
    for (const name of sheet.classes) defined.add(`${scope} .${name}`);
    for (const name of sheet.keyframes) defined.add(`${scope} @${name}`);
    for (const name of sheet.animations) used.add(`${scope} @${name}`);
    for (const name of sheet.globalClasses) used.add(`global .${name}`);
    for (const name of sheet.globalAnimations) used.add(`global @${name}`);
  }
  for (const [file, code] of files.filter(([name]) => !name.endsWith(".css"))) {
    for (const name of classWordsIn(code)) used.add(`global .${name}`);
    for (const [, binding, path] of code.matchAll(/^import (\w+) from "(.*\.module\.css)"/gm)) {
      const names = all(new RegExp(`(?<![\\w./-])${binding}\\.(\\w+)`, "g"), code);
      for (const name of names) used.add(`${join(dirname(file), path)} .${name}`);
    }
  }
  for (const name of SET_BY_LIBRARIES) for (const set of [defined, used]) set.add(`global .${name}`);
  return [
    ...[...used].filter((name) => !defined.has(name)).map((name) => `${name} is not defined`),
    ...[...defined].filter((name) => !used.has(name)).map((name) => `${name} is not used`),
  ];
}

test("every class and animation is both defined and used", () => {
  expect(findFaults(read("**/*.{ts,tsx,css}"))).toEqual([]);
});

test("a misspelt class, an unused one and an animation from another file are all found", () => {
  const component = [
    'import styles from "./a.module.css";',
    '<p class={`row ${styles.titel}`}><b class={kind === "a" ? "qiuet" : undefined} /></p>',
  ];
  expect(
    findFaults([
      ["a.tsx", component.join("\n")],
      ["a.module.css", ".title :global(.tga) { animation: pop-in 1s }"],
      ["base.css", ".row {} @keyframes pop-in {}"],
    ]).toSorted(),
  ).toEqual([
    "a.module.css .titel is not defined",
    "a.module.css .title is not used",
    "a.module.css @pop-in is not defined",
    "global .qiuet is not defined",
    "global .tga is not defined",
    "global @pop-in is not used",
  ]);
});

test("only the tokens and the design system are global", () => {
  const globalSheets = read("**/*.css").filter(([file]) => !file.endsWith(".module.css"));
  expect(globalSheets.map(([file]) => file).toSorted()).toEqual([join("ui", "base.css"), join("ui", "design.css")]);
});
