import type { Size } from "@tilerace/engine";

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

export interface Fitted {
  lines: string[];
  size: number;
}

/** A line may break after it. */
interface Piece {
  text: string;
  /** What such a break adds to the line. */
  hyphen?: string;
}

export const LINE_HEIGHT = 1.18;
/** Each try is this share of the size before. */
const SHRINK = 0.96;
/** A text stays on one line for as long as that is at least this share of its size on two, and so on. */
const WORTH_A_LINE = 0.8;
/** Scripts that put no spaces between words. */
const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}\p{Extended_Pictographic}，。、；：！？）]/u;
/** A letter of a script that marks a break in a word. In a number, a hyphen would read as a minus. */
const HYPHENATED = /^(?![\p{Script=Arabic}\p{Script=Hangul}])\p{L}/u;
const NO_BREAK_BEFORE = /^[\s\p{Pe}\p{Pf}\p{Po}ー]/u;
const NO_BREAK_AFTER = /[\p{Ps}\p{Pi}]$/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** By its first letter, as `dir="auto"` does. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * The lines and the font size at which a text best fills a box. Words stay whole down to the `readable` size. Below
 * that it is better to break one than to shrink them all.
 */
export function fitText(
  text: string,
  box: Size,
  { largest, readable }: { largest: number; readable: number },
  measure: Measure,
): Fitted {
  const words = wordsOf(text).map((word): Piece => ({ text: word }));
  let best: Fitted | undefined;
  const worthOf = ({ lines, size }: Fitted): number => size * WORTH_A_LINE ** Math.min(2, lines.length);

  for (let size = largest; size >= readable; size *= SHRINK) {
    const fitted = wrap(words, size, box, measure);
    if (fitted && (!best || worthOf(fitted) > worthOf(best))) best = fitted;
  }
  for (let size = Math.min(largest, readable); !best; size *= SHRINK) {
    const pieces = words.flatMap((word) => (measure(word.text.trimEnd()) * size > box.width ? cut(word.text) : [word]));
    best = wrap(pieces, size, box, measure);
  }
  return best;
}

function wrap(pieces: Piece[], size: number, { width, height }: Size, measure: Measure): Fitted | undefined {
  const shown = ({ text, hyphen = "" }: Piece): string => text.trim() + hyphen;
  const fits = (line: Piece): boolean => measure(shown(line)) * size <= width;
  const lines: Piece[] = [];
  for (const piece of pieces) {
    const longer = lines.length > 0 && { ...piece, text: lines.at(-1)!.text + piece.text };
    if (longer && fits(longer)) lines[lines.length - 1] = longer;
    else if (fits(piece)) lines.push(piece);
    else return undefined;
  }
  return lines.length * size * LINE_HEIGHT <= height ? { lines: lines.map(shown), size } : undefined;
}

/** A word that is too long for a line, letter by letter. No break leaves one letter alone, or parts a sign from its word. */
function cut(word: string): Piece[] {
  const signs = segmentsOf(word, "grapheme");
  const isLetter = (index: number): boolean => HYPHENATED.test(signs[index] ?? "") && !UNSPACED.test(signs[index]!);
  const pieces: Piece[] = [{ text: "" }];
  for (const [index, sign] of signs.entries()) {
    const piece = pieces.at(-1)!;
    piece.text += sign;
    const isInWord = isLetter(index) && isLetter(index + 1);
    const mayBreak = isInWord
      ? isLetter(index - 1) && isLetter(index + 2)
      : index + 1 < signs.length && !(isLetter(index) && NO_BREAK_BEFORE.test(signs[index + 1]!));
    if (!mayBreak) continue;
    if (isInWord) piece.hyphen = "-";
    pieces.push({ text: "" });
  }
  return pieces;
}

/** The pieces that a line may break between, each with the space or the punctuation that follows it. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const segment of segmentsOf(text, "word")) {
    const last = words.at(-1) ?? "";
    const isGap = /\s$|\p{L}[/-]$/u.test(last) || UNSPACED.test(last.slice(-2)) || UNSPACED.test(segment);
    if (!last || (isGap && !NO_BREAK_BEFORE.test(segment) && !NO_BREAK_AFTER.test(last))) words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

function segmentsOf(text: string, granularity: "word" | "grapheme"): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
}
