import { CARD_CODE_LENGTH } from "./limits.ts";
import { ROOM_CODE_ALPHABET, withoutLookalikes } from "./room-code.ts";

/** A card's link has so many more characters after the code. With them it has 90 bits, and needs no limit on guessing. */
export const CARD_PROOF_LENGTH = 10;

export interface Card {
  code: string;
  /** What follows the code in a link. It is empty for a typed code. */
  proof: string;
}

const CODE = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${CARD_CODE_LENGTH}}$`);

/** Parses a card's code as people type it, in any case, width or spacing and with lookalikes, or its whole link. */
export function parseCard(input: string): Card | undefined {
  const text = input.normalize("NFKC").replaceAll(/\p{Cf}/gu, "");
  const inLink = /(?:^|\/|%2F)card\/?(?:\?[^#\s]*)?(?:#|%23)((?:[\da-z-]|%20)+)/i.exec(text)?.[1];
  const bare = (inLink ?? text).replaceAll(/%20|[\s\p{P}\p{S}\u30FC]/gu, "");
  const signs = withoutLookalikes(bare.toUpperCase());
  const code = signs.slice(0, CARD_CODE_LENGTH);
  // A link that has lost its end still has the code.
  const isWhole = inLink !== undefined || signs === code;
  return isWhole && CODE.test(code) ? { code, proof: signs.slice(CARD_CODE_LENGTH) } : undefined;
}
