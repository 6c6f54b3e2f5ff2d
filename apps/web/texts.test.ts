import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readTexts } from "@tilerace/locales/read";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const SOURCES = globSync(["{apps,packages}/*/src/**/*.{ts,tsx}", "apps/web/*.ts"], { cwd: ROOT })
  .filter((file) => !/\.test\.|testing|\.d\.ts$/.test(file))
  .map((file) => [file, readFileSync(join(ROOT, file), "utf8")]);

/** The keys that an expression may give, with `*` for each part that a template fills in. */
function keysOf(node) {
  if (node?.type === "ConditionalExpression") return [...keysOf(node.consequent), ...keysOf(node.alternate)];
  if (node?.type === "TemplateLiteral") return [node.quasis.map(({ value }) => value.cooked).join("*")];
  return typeof node?.value === "string" ? [node.value] : [];
}

/** Every string and template in the sources, and each call of `t` whose placeholders are written out. */
function scan(sources) {
  const [strings, calls] = [new Set(), []];
  const addString = (node) => keysOf(node).forEach((key) => strings.add(key));
  for (const [file, code] of sources) {
    new Visitor({
      Literal: addString,
      TemplateLiteral: addString,
      CallExpression({ callee, arguments: [keyNode, values = { properties: [] }] }) {
        if (callee.name !== "t" || !values.properties?.every(({ type }) => type === "Property")) return;
        const given = values.properties.map(({ key }) => key.name);
        calls.push(...keysOf(keyNode).map((key) => ({ file, key, given })));
      },
    }).visit(parseSync(file, code).program);
  }
  return { strings, calls };
}

function patternOf(template) {
  return new RegExp(`^${template.replaceAll(/[^\w*]/g, "\\$&").replaceAll("*", "([\\w-]+)")}$`);
}

function faultsOf(texts, sources) {
  const { strings, calls } = scan(sources);
  const words = new Set(sources.flatMap(([, code]) => [...code.match(/[\w-]+/g), ...code.match(/\w+/g)]));
  const templates = [...strings]
    .filter((text) => /^[\w*.-]*\*[\w*.-]*$/.test(text) && /\w\.|\.\w/.test(text))
    .map(patternOf);
  // What a template fills in must be a number, or a word that the sources have.
  const isFilledIn = (key) =>
    templates.some((template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((part) => /^\d+$/.test(part) || words.has(part)),
    );

  const faults = Object.entries(texts).flatMap(([form, text]) => {
    const key = form.replace(/_(one|other)$/, "");
    // A starter deck takes every entry of its list.
    if (!strings.has(key) && !isFilledIn(key) && !key.startsWith("starterDecks.")) return [`${key} is unused`];
    const needed = Array.from(text.matchAll(/{{(\w+)/g), ([, name]) => name).concat(key === form ? [] : "count");
    return calls
      .filter((call) => call.key === key)
      .flatMap(({ file, given }) =>
        needed.flatMap((name) => (given.includes(name) ? [] : [`${key} needs`, name, "in", file].join(" "))),
      );
  });
  return [...new Set(faults)];
}

test("every text is used, and is given its placeholders", () => {
  expect(faultsOf(readTexts("en"), SOURCES)).toEqual([]);
});

test("an unused text and a forgotten placeholder are listed", () => {
  const texts = { old: "Old", hi: "Hi, {{name}}", pairs_one: "A pair", "item.fog": "Fog", "item.rain": "Rain" };
  const code = 'const items = ["fog"]; t(`item.${items[0]}`); t(isFirst ? "hi" : "pairs", { who })';
  expect(faultsOf(texts, [["a.ts", code]])).toEqual([
    "old is unused",
    "hi needs name in a.ts",
    "pairs needs count in a.ts",
    "item.rain is unused",
  ]);
});
