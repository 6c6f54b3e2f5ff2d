import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { ROOM_CODE_LENGTH, ROOM_CODE_ALPHABET } from "@tilerace/protocol";
import { customAlphabet } from "nanoid";

const LINK_SIGNS = "0123456789abcdefghijkmnpqrstvwxy";
const SECRET_LENGTH = 24;
const fromLinkSigns = customAlphabet(LINK_SIGNS);

/** 120 bits from the system's secure generator, in signs that survive a chat app and a double click. */
export const secret = (): string => fromLinkSigns(SECRET_LENGTH);

/** Looks like `secret()`, and is as hard to guess without `root`. The same root and label give the same one. */
export function derivedSecret(root: string, label: string): string {
  return derived(root, label, LINK_SIGNS, SECRET_LENGTH);
}

/** The same, for a code that people type. */
export function derivedCode(root: string, label: string, length = ROOM_CODE_LENGTH): string {
  return derived(root, label, ROOM_CODE_ALPHABET, length);
}

function derived(root: string, label: string, signs: string, length: number): string {
  const bytes = createHmac("sha256", root).update(label).digest().subarray(0, length);
  return Array.from(bytes, (byte) => signs[byte % signs.length]).join("");
}

/** Public, and unrelated to any token. */
export const newPlayerId = (): string => fromLinkSigns(12);

/** For people to read out and type. */
export const newCode: (length: number) => string = customAlphabet(ROOM_CODE_ALPHABET);

/** The form in which a guest's token is kept and compared. The token itself goes no further than its request. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, known: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(known)));
}

/** Each JSON string in a checkpoint that could be an id or a key. It works on those of any release. */
export function idsIn(checkpoint: string): string[] {
  return checkpoint.match(/(?<=")[\w-]{12,43}(?=")/g) ?? [];
}
