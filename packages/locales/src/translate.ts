import type { TextKey } from "./keys.ts";

/** Texts as a file holds them, in i18next's JSON v4 format. i18next's own code would add a fifth to the home page. */
export interface TextTree {
  [name: string]: string | TextTree;
}

/** Texts by their dotted keys. */
export type Texts = Record<string, string>;

/** What fills each `{{placeholder}}`. A `count` also chooses the plural form. */
export type Placeholders = { count?: number } & Record<string, string | number | null | undefined>;

export type Translate = (key: TextKey, placeholders?: Placeholders) => string;

export function flatten(tree: TextTree, prefix = "", texts: Texts = {}): Texts {
  for (const [name, value] of Object.entries(tree)) {
    if (typeof value === "string") texts[prefix + name] = value;
    else flatten(value, `${prefix}${name}.`, texts);
  }
  return texts;
}

/** A key with no text, such as a refusal from a newer server, is returned as it is. */
export function translator(language: string, texts: Texts): Translate {
  const plurals = new Intl.PluralRules(language);
  return (key, placeholders = {}) => {
    const { count } = placeholders;
    // An older browser may know other plural forms for a language than the files have.
    const plural =
      count === undefined ? undefined : (texts[`${key}_${plurals.select(count)}`] ?? texts[`${key}_other`]);
    return (plural ?? texts[key] ?? key).replaceAll(/{{(\w+)}}/g, (_, name: string) =>
      String(placeholders[name] ?? ""),
    );
  };
}

export function unflatten(texts: Texts): TextTree {
  const tree: TextTree = {};
  for (const [key, text] of Object.entries(texts)) {
    const path = key.split(".");
    const branch = path.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}) as TextTree, tree);
    branch[path.at(-1)!] = text;
  }
  return tree;
}
