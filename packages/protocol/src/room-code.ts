/** No vowels, so that a code spells nothing, and no two signs that look alike on a projector. */
export const ROOM_CODE_SIGNS = "BCDFGHJKMNPQRTVWXY34679";
export const ROOM_CODE_LENGTH = 6;

/** Reads a code as people give it: in any case or width, with spaces or dashes, or inside a whole link. */
export function parseRoomCode(input: string): string | undefined {
  const text = input.normalize("NFKC");
  const inLink = /(?:^|\/)r\/([\da-z]+)/i.exec(text)?.[1];
  const code = (inLink ?? text).replaceAll(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  return new RegExp(`^[${ROOM_CODE_SIGNS}]{${ROOM_CODE_LENGTH}}$`).test(code) ? code : undefined;
}
