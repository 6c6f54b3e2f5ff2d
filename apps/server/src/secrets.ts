import { createHash } from "node:crypto";
import { customAlphabet } from "nanoid";

/** 120 bits from the system's secure generator, in signs that survive a chat app and a double click. */
export const secret: () => string = customAlphabet("0123456789abcdefghijkmnpqrstvwxy", 24);

/** The form in which a guest's token is kept and compared. The token itself goes no further than its request. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
