/** The same keys as the English text, for a language with one plural form. */
export type Translation<English> = {
  [Key in keyof English as Key extends `${string}_one` ? never : Key]: English[Key] extends string
    ? string
    : Translation<English[Key]>;
};

export interface Texts {
  [name: string]: string | Texts;
}

export type Blanks = Record<string, string | number | undefined>;

/**
 * The text at a dotted key, with each `{{blank}}` filled. A `count` chooses between the endings `_one` and `_other`.
 * A key with no text, such as a refusal from a newer server, stands for itself.
 */
export function translate(texts: Texts, key: string, blanks: Blanks = {}): string {
  const endings = blanks.count === undefined ? [""] : blanks.count === 1 ? ["_one", "_other", ""] : ["_other", ""];
  const text = endings.map((ending) => textAt(texts, key + ending)).find((found) => found !== undefined) ?? key;
  return text.replaceAll(/{{(\w+)}}/g, (_blank, name: string) => String(blanks[name] ?? ""));
}

function textAt(texts: Texts, key: string): string | undefined {
  let found: Texts[string] | undefined = texts;
  for (const name of key.split(".")) found = typeof found === "object" ? found[name] : undefined;
  return typeof found === "string" ? found : undefined;
}
