/** No vowels, so that a code spells nothing, and no two signs that look alike on a projector. */
export const ROOM_CODE_ALPHABET = "BCDFGHJKMNPQRTVWXY34679";
export const ROOM_CODE_LENGTH = 6;

const ROOM_CODE = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`);

/** Signs that no code has, each beside the one sign of a code that it is easily read for. */
const MISREAD: Partial<Record<string, string>> = { O: "Q", 0: "Q", I: "J", 1: "J", U: "V", 8: "B" };

/** Reads a code as people give it: in any case or width, with spaces or punctuation, or inside a whole link. */
export function parseRoomCode(input: string): string | undefined {
  const code = signsIn(input);
  return ROOM_CODE.test(code) ? code : undefined;
}

/** The same, for a code that was copied by eye: `JT4OVK` can only have been `JT4QVK`. */
export function guessRoomCode(input: string): string | undefined {
  return parseRoomCode(signsIn(input).replaceAll(/./g, (sign) => MISREAD[sign] ?? sign));
}

function signsIn(input: string): string {
  const text = input.normalize("NFKC").replaceAll(/\p{Cf}/gu, "");
  // A mail filter wraps a link in its own, with the slashes escaped.
  const inLink = /(?:^|\/|%2F)[rt](?:\/|%2F)([\da-z]+)/i.exec(text)?.[1];
  return (inLink ?? text).replaceAll(/[\s\p{P}`<>~]/gu, "").toUpperCase();
}
