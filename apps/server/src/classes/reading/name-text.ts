import { normalizeText } from "@tilerace/protocol";

export const CJK = String.raw`[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]`;
const ALL_CJK = new RegExp(`^(?:${CJK}| )+$`, "u");
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** A bullet, or a number that is not part of a word such as "7B" or "3年". */
const LIST_MARK =
  /^(?:[-–—*•·●○◦▪■□☐✓>\uF0A7\uF0B7①-⑳]+|[(（#]?\p{Nd}{1,4}(?:[.)）、．:]+(?! ?\p{Nd})| -|(?= )|(?=[^\P{sc=Han}年班组組级級月]))|[a-z][.)](?= )) ?/u;
const ADDRESS = / ?[<(][^\s<>()@]+@[^\s<>()]+[>)]/g;
/** Registers pad a Chinese name of two characters to the width of three. */
const PADDED = /^(\p{sc=Han}) (\p{sc=Han})$/u;
const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV)$/i;
const MAX_WORDS = 9;

export function hasListMark(cell: string): boolean {
  return LIST_MARK.test(cell);
}

/** A cell without what people put around a name. */
export function bareName(cell: string): string {
  return cell
    .replaceAll("**", "")
    .replace(LIST_MARK, "")
    .replaceAll(ADDRESS, "")
    .replace(/^["“](.*)["”]$/, "$1")
    .replace(/[ ,;，；、،。]+$/, "")
    .replace(PADDED, "$1$2");
}

/** This allows "Emma 2" and "Pupil 14". */
export function mayBeName(text: string): boolean {
  return /\p{L}/u.test(text) && !/[@=:：{}\\|]|^#|\d[/.-]\d/.test(text) && text.split(" ").length <= MAX_WORDS;
}

/** Letters, and the few signs that names have. */
export function isPlainName(text: string): boolean {
  return mayBeName(text) && /^[\p{L}\p{M}\p{Cf} .,，،'’‘`´"“”()（）·・•*/‐–-]+$/u.test(text);
}

export function isCjk(text: string): boolean {
  return ALL_CJK.test(text);
}

/** Whether a text could be both a given name and a family name. */
export function isWholeName(text: string): boolean {
  return text.includes(" ") || (isCjk(text) && text.length > 1);
}

/** Japanese puts a space after the family name, which mostly has two characters. Chinese and Korean do not. */
export function areJapanese(names: NameParts[]): boolean {
  const cjk = names.filter(({ given, family }) => family && isCjk(family + given));
  const isJapanese = ({ given, family }: NameParts): boolean =>
    KANA.test(family + given) || /^\p{sc=Han}{2}/u.test(family);
  return cjk.filter(isJapanese).length > cjk.length / 2;
}

export interface NameParts {
  given: string;
  family: string;
  suffix?: string;
}

/** Reads "Smith, John", "Smith, Jr., John" and "John Smith, Jr.". Any other text is all `given`. */
export function partsOf(whole: string): NameParts {
  const pieces = whole.split(/ ?[,，،] ?/);
  const suffix = pieces.slice(1).find((piece) => SUFFIX.test(piece));
  const [family, given, ...more] = pieces.filter((piece) => piece !== suffix);
  return family && given && !/\d/.test(given) && more.length === 0
    ? { given, family, suffix }
    : { given: whole, family: "" };
}

export function isSuffix(text: string): boolean {
  return SUFFIX.test(text);
}

export function joinName({ given, family, suffix = "" }: NameParts, isJapanese: boolean): string {
  if (!isCjk(family + given)) return normalizeText(`${given} ${family} ${suffix}`);
  return normalizeText(`${family}${isJapanese || KANA.test(given) ? " " : ""}${given}`);
}
