import { parse, type AtRule, type Declaration, type Node } from "postcss";
import { entryAt, isTooNew } from "./features.ts";

/** MDN lists these units in groups, and the rest by name. */
const UNIT_GROUPS: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "basic-shape.",
  "easing-function.",
  "transform-function.",
];

function all(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1]!);
}

/** The features in a built style sheet that one of the oldest browsers lacks. What is under `@supports` is ignored. */
export function tooNewInStyles(css: string): string[] {
  const found = new Set<string>();
  const record = (paths: string[], prefixes?: string[]): void => {
    for (const path of paths) if (isTooNew(path, prefixes)) found.add(path);
  };

  parse(css).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === "atrule") record(inAtRule(node));
    if (node.type === "decl") record(inDeclaration(node), prefixesBeside(node));
    if (node.type === "rule") {
      record(all(/:([a-z][\w-]*)/g, node.selector).map((name) => `css.selectors.${name}`));
      if (node.parent?.type === "rule") record(["css.selectors.nesting"]);
    }
  });
  return [...found];
}

function isGuarded({ parent }: Node): boolean {
  return parent !== undefined && ((parent as AtRule).name === "supports" || isGuarded(parent as Node));
}

function inAtRule({ name, params }: AtRule): string[] {
  const parts = [...all(/\(([a-z-]+)/g, params), ...(/[<>]/.test(params) ? ["range_syntax"] : [])];
  return [`css.at-rules.${name}`, ...parts.map((part) => `css.at-rules.${name}.${part}`)];
}

function inDeclaration({ prop, value: whole }: Declaration): string[] {
  const value = whole.replaceAll(/url\([^)]*\)|"[^"]*"|--[\w-]+|#\w+/g, "");
  const property = `css.properties.${prop}`;
  const units = all(/\d([a-z]+)/g, value).map((unit) => UNIT_GROUPS.find(([group]) => group.test(unit))?.[1] ?? unit);
  const functions = all(/([a-z][\w-]*)\(/g, value).flatMap((name) =>
    [name, `${name}-function`].flatMap((key) => FUNCTION_GROUPS.map((group) => `css.types.${group}${key}`)),
  );
  const keywords = isTooNew(property) ? [] : all(/([a-z][\w-]*)/g, value).map((keyword) => `${property}.${keyword}`);
  return [
    property,
    ...keywords,
    ...units.map((unit) => `css.types.length.${unit}`),
    ...functions.filter(entryAt),
    ...(/(rgb|hsl|hwb|lab|lch|color)a?\(from\s/.test(value) ? ["css.types.color.rgb.relative_syntax"] : []),
  ];
}

/** The build writes a prefixed copy of a declaration for the browsers that need one. */
function prefixesBeside({ prop, parent }: Declaration): string[] {
  return ["-webkit-", "-moz-"].filter((prefix) =>
    parent!.nodes.some((node) => node.type === "decl" && node.prop === prefix + prop),
  );
}
