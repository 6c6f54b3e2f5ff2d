import { LEGACY_ENCODINGS, type EncodingSample } from "@tilerace/protocol";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

const UNICODE = ["ascii", "utf-8", "utf-16", "utf-16le", "utf-16be"];
const CODE_PAGES = Object.keys(LEGACY_ENCODINGS);
const WESTERN = CODE_PAGES[0]!;
/** Their bytes tell them apart. Those of the other code pages do not, in a short list. */
const MULTI_BYTE = ["gb18030", "big5", "cp932", "cp949"];
const SAMPLE = { mostWords: 3, wordsSearched: 500, longestWord: 40 };

export const ENCODINGS = [...UNICODE, ...CODE_PAGES];

export interface Decoded {
  text: string;
  /** The code page of a file that is not Unicode. */
  legacy: string | undefined;
}

/** Throws if the bytes are not text. */
export function decode(bytes: Buffer, chosen?: string, locales: Intl.Locale[] = []): Decoded {
  const options = { includeEncodings: [...UNICODE, ...offeredTo(locales)], maxBytes: bytes.length || 1 };
  const name = (chosen ?? chardet.detect(bytes, options).encoding)?.toLowerCase();
  if (!name) throw new TypeError("it is not text");
  return { text: iconv.decode(bytes, name), legacy: CODE_PAGES.includes(name) ? name : undefined };
}

/** Whether both the bytes and the user's language point to this code page. */
export function isCertain(codePage: string, locales: Intl.Locale[]): boolean {
  return MULTI_BYTE.includes(codePage) && locales.map(codePageOf).includes(codePage);
}

/** The same few words in each code page that can read the file. They are the words that tell those apart. */
export function samplesOf(bytes: Buffer, current: string, locales: Intl.Locale[]): EncodingSample[] {
  // No code page uses these separators as part of a character.
  const tokens = new Set(bytes.toString("latin1").split(/[\0-",;=]+/));
  const words = [...tokens].filter((word) => /[\x80-\xFF]/.test(word)).slice(0, SAMPLE.wordsSearched);
  const readings = [...new Set([...offeredTo(locales), ...CODE_PAGES])]
    .map((name) => ({ name, words: words.map((word) => iconv.decode(Buffer.from(word, "latin1"), name)) }))
    .filter((reading) => reading.name === current || !reading.words.join("").includes("\uFFFD"));

  function samplesAt(indexes: number[]): EncodingSample[] {
    const samples = new Map<string, EncodingSample>();
    for (const reading of readings) {
      const shown = indexes.map((index) => reading.words[index]!.slice(0, SAMPLE.longestWord));
      const encodings = [...(samples.get(shown.join(" "))?.encodings ?? []), reading.name];
      samples.set(shown.join(" "), { encodings, words: shown });
    }
    return [...samples.values()];
  }

  const chosen: number[] = [];
  while (chosen.length < Math.min(SAMPLE.mostWords, words.length)) {
    const counts = words.map((_, index) => (chosen.includes(index) ? 0 : samplesAt([...chosen, index]).length));
    chosen.push(counts.indexOf(Math.max(...counts)));
  }
  return samplesAt(chosen);
}

/** Excel saves in the code page of its user's language. Nearly every browser lists English too, as a last resort. */
function offeredTo(locales: Intl.Locale[]): string[] {
  const own = locales.filter(({ language }, index) => index === 0 || language !== "en").map(codePageOf);
  return [...own, ...(own.every((name) => MULTI_BYTE.includes(name)) ? [WESTERN] : []), ...MULTI_BYTE];
}

function codePageOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  const speaks = (name: string): boolean =>
    [language, `${language}-${script}`].some((tag) => LEGACY_ENCODINGS[name]!.includes(tag));
  return CODE_PAGES.find(speaks) ?? WESTERN;
}
