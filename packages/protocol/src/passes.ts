import { ROOM_CODE_ALPHABET } from "./room-code.ts";

/** A pass lets another browser become a player: a short-lived device code, or a lasting recovery key. */
export type PassKind = "device" | "recovery";

export const PASS_LENGTHS: Record<PassKind, number> = { device: 8, recovery: 24 };

/** Parses a pass as people type it: in any case or width, with spaces, dashes or quotes, or inside a link. */
export function parsePass(kind: PassKind, input: string): string | undefined {
  const pass = normalizePass(input);
  return new RegExp(`^[${ROOM_CODE_ALPHABET}]{${PASS_LENGTHS[kind]}}$`).test(pass) ? pass : undefined;
}

/** Guesses a mistyped pass's kind from its length. A typo adds at most two characters to a device code. */
export function guessPass(input: string): { kind: PassKind; length: number } {
  const { length } = normalizePass(input);
  return { kind: length > PASS_LENGTHS.device + 2 ? "recovery" : "device", length };
}

function normalizePass(input: string): string {
  const text = input.normalize("NFKC");
  const inLink = /(?:^|\/)(?:device\/|signin#)([\da-z-]+)/i.exec(text)?.[1];
  return (inLink ?? text).replaceAll(/[\s\p{P}\p{Cf}]/gu, "").toUpperCase();
}

/** In groups of four, to be read aloud or copied by hand. */
export function groupPass(pass: string): string {
  return pass.replaceAll(/.{4}(?=.)/g, "$&-");
}
