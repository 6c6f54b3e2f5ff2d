/** Chat apps put these round a link to set its direction, and inside a long one so that it can wrap. */
const INVISIBLE = /[\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;

/** Our paths and query values are ASCII words joined by single slashes and hyphens. A stray `%` stays, to match nothing. */
const OWN_TEXT = /^(?:[a-z\d%/]|-(?=[a-z\d]))*/i;

/** A room code as someone spaced it out to read it. */
const SPACED_CODE = /^[rt]\/(?:[\s\p{Pd}]*[a-z\d]){6}/iu;

export interface Link {
  /** Below the site's root, with no slash at either end. */
  path: string;
  /** Its values are as they came. `withoutSentence` cleans one that is not free text. */
  query: URLSearchParams;
}

/** Reads a link as it comes out of a chat app or a sentence. `pathname` is what follows the site's root. */
export function readLink(pathname: string, search: string): Link {
  // An app that escapes the whole link turns its query into part of its path.
  const [path = "", ...escapedQuery] = unescaped(pathname).split("?");
  const joined = plain(path).replace(SPACED_CODE, (code) => code.replaceAll(/[\s\p{Pd}]/gu, ""));
  return {
    path: withoutSentence(joined).replace(/\/+$/, ""),
    query: readQuery([...escapedQuery, search.replace(/^\?/, "")].join("&")),
  };
}

/** Strips the text that followed a link in its sentence: a full stop, a bracket, or words with no space before them. */
export function withoutSentence(text: string): string {
  const whole = plain(unescaped(text)).trim();
  const own = OWN_TEXT.exec(whole)![0];
  // Letters that start a segment are kept: `/你好` is a missing page, not the home page.
  const isOwnSegment = /(^|\/)$/.test(own) && /^[\p{L}\p{N}\uFFFD]/u.test(whole.slice(own.length));
  return isOwnSegment ? whole : own;
}

/** Mail leaves `&amp;` for `&`, and a tracker may add its own `?` to a link that has one. */
function readQuery(text: string): URLSearchParams {
  const pairs = [...new URLSearchParams(text.replaceAll(/&(?:amp(?:;|%3B))+|\?(?=\w+=)/gi, "&"))];
  return new URLSearchParams(pairs.map(([name, value]) => [withoutSentence(name), value.replaceAll(INVISIBLE, "")]));
}

/** Removes invisible marks, and turns full-width signs into ASCII. */
function plain(text: string): string {
  return text.normalize("NFKC").replaceAll(/[\p{Cf}\p{Variation_Selector}]/gu, "");
}

/** Decodes percent escapes, nested ones too. Unlike decodeURIComponent, it never throws on a link that was cut short. */
function unescaped(text: string): string {
  const once = text.replaceAll(/(?:%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`=${escapes}`).get("")!);
  return once === text ? text : unescaped(once);
}
