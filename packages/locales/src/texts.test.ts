import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGE_TAGS } from "./languages.ts";
import { readTexts, TEXTS_FOLDER } from "./read.ts";
import { flatten } from "./translate.ts";

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;
/** A small change may land with only its English texts. */
const MAX_UNTRANSLATED = 10;
const folders = readdirSync(TEXTS_FOLDER);

/** A folder's texts by file and key, such as `link.json link.shape`. */
function textsIn(folder) {
  const entries = readdirSync(`${TEXTS_FOLDER}/${folder}`).flatMap((file) =>
    Object.entries(flatten(JSON.parse(readFileSync(`${TEXTS_FOLDER}/${folder}/${file}`, "utf8")), `${file} `)),
  );
  return Object.fromEntries(entries);
}

/** A plural form may spell its number out, as in "once". */
function placeholdersOf(key, text) {
  const names = new Set(text.match(/{{.*?}}/g));
  if (PLURAL_SUFFIX.test(key)) names.delete("{{count}}");
  return [...names].map(String).toSorted().join(" ");
}

const keyOf = (form) => form.replace(PLURAL_SUFFIX, "");

/** The keys for which a language has no text in any form, and so shows the English one. */
function untranslatedIn(texts, english) {
  const translated = new Set(Object.keys(texts).map(keyOf));
  return [...new Set(Object.keys(english).map(keyOf))].filter((key) => !translated.has(key));
}

function faultsOf(language, texts, english) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const untranslated = untranslatedIn(texts, english);
  const wanted = new Map(
    Object.entries(english)
      .filter(([key]) => !untranslated.includes(keyOf(key)))
      .flatMap(([key, text]) =>
        PLURAL_SUFFIX.test(key) ? pluralCategories.map((form) => [`${keyOf(key)}_${form}`, text]) : [[key, text]],
      ),
  );
  const faults = Object.keys(texts).flatMap((key) => (wanted.has(key) ? [] : [`${key} is not wanted`]));
  for (const [key, original] of wanted) {
    if (!texts[key]?.trim()) faults.push(`${key} is missing`);
    else if (/{{|}}/.test(texts[key].replaceAll(/{{\w+}}/g, ""))) faults.push(`${key} has a broken placeholder`);
    else if (placeholdersOf(key, texts[key]) !== placeholdersOf(key, original))
      faults.push(`${key} must have the placeholders [${placeholdersOf(key, original)}]`);
  }
  return faults;
}

test("each folder has its line in LANGUAGES", () => {
  expect(folders.toSorted()).toEqual(LANGUAGE_TAGS.toSorted());
});

test("no two English files have the same key, and each text with a count has plural forms", () => {
  const english = Object.entries(textsIn("en"));
  expect(english).toHaveLength(Object.keys(readTexts("en")).length);
  expect(english.filter(([key, text]) => text.includes("{{count}}") && !PLURAL_SUFFIX.test(key))).toEqual([]);
});

describe.each(folders)("%s", (language) => {
  test("lacks only a few texts, and has English in their place", () => {
    const missing = untranslatedIn(textsIn(language), textsIn("en"));
    const message = `${language} has no text for:\n${missing.join("\n")}`;
    if (missing.length > 0) console.warn(message);
    expect(missing.length, message).toBeLessThanOrEqual(MAX_UNTRANSLATED);
    expect(untranslatedIn(readTexts(language), readTexts("en"))).toEqual([]);
  });

  test("has every plural form, no unknown keys, and the same placeholders as English", () => {
    expect(faultsOf(language, textsIn(language), textsIn("en"))).toEqual([]);
  });

  test.skipIf(new Intl.Locale(language).maximize().script === "Latn")("leaves nothing in English", () => {
    const isLatin = (text) => /[a-z]/i.test(text) && !/(?![a-z])\p{L}/iu.test(text);
    expect(Object.entries(textsIn(language)).filter(([, text]) => isLatin(text.replaceAll(/{{\w+}}/g, "")))).toEqual(
      [],
    );
  });
});

test("each kind of fault in a translation is listed", () => {
  const english = { yes: "Yes", no: "No", hi: "Hi, {{name}}", pairs_one: "A pair", pairs_other: "{{count}} pairs" };
  const russian = {
    no: "",
    maybe: "Может",
    hi: "Привет, {{nick}}",
    pairs_one: "{{count} пара",
    pairs_other: "{{count}} пары",
  };
  expect(faultsOf("ru", russian, english).toSorted()).toEqual([
    "hi must have the placeholders [{{name}}]",
    "maybe is not wanted",
    "no is missing",
    "pairs_few is missing",
    "pairs_many is missing",
    "pairs_one has a broken placeholder",
  ]);
  expect(untranslatedIn(russian, english)).toEqual(["yes"]);
});
