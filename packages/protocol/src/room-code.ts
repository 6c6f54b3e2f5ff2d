/** No vowels, so that a code spells nothing, and no two characters that look alike on a projector. */
export const ROOM_CODE_ALPHABET = "BCDFGHJKMNPQRTVWXY34679";
export const ROOM_CODE_LENGTH = 6;

const ROOM_CODE = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`);

/** Characters outside the alphabet, each mapped to the one inside it that it resembles. */
const LOOKALIKES: Partial<Record<string, string>> = { O: "Q", 0: "Q", I: "J", 1: "J", U: "V", 8: "B" };

/** Parses a code as people type it: in any case or width, with spaces or punctuation, or inside a link. */
export function parseRoomCode(input: string): string | undefined {
  const code = normalizeCode(input);
  return ROOM_CODE.test(code) ? code : undefined;
}

/** Like `parseRoomCode`, but corrects lookalikes: `JT4OVK` can only have been `JT4QVK`. */
export function guessRoomCode(input: string): string | undefined {
  return parseRoomCode(withoutLookalikes(normalizeCode(input)));
}

export function withoutLookalikes(capitals: string): string {
  return capitals.replaceAll(/./g, (character) => LOOKALIKES[character] ?? character);
}

function normalizeCode(input: string): string {
  const text = input.normalize("NFKC").replaceAll(/\p{Cf}/gu, "");
  // A mail filter wraps a link in its own, with the slashes escaped.
  const inLink = /(?:^|\/|%2F)[rt](?:\/|%2F)([\da-z]+)/i.exec(text)?.[1];
  return (inLink ?? text).replaceAll(/[\s\p{P}`<>~]/gu, "").toUpperCase();
}
