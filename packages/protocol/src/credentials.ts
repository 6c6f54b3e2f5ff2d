import * as z from "zod/mini";
import { doc, instant } from "./schema-parts.ts";

/** A browser's token, a device code, a personal link's recovery key, a passkey, a provider's account, or a pupil's card. */
export const CREDENTIAL_KINDS = ["token", "device", "recovery", "passkey", "provider", "card"] as const;
export type CredentialKind = (typeof CREDENTIAL_KINDS)[number];

/** One way to be a player. It holds no secret. */
export const Credential = z.object({
  id: z.string(),
  kind: z.enum(CREDENTIAL_KINDS),
  label: doc("The browser that holds a token or made a passkey, or the name of the account", z.optional(z.string())),
  createdAt: z.optional(instant),
  usedAt: doc("When it was last used, to within an hour", z.optional(instant)),
  isCurrent: doc("It is the caller's own token.", z.boolean()),
  isShared: doc("It is a token on a shared computer, and expires soon after its tab closes.", z.boolean()),
  isRemovable: doc("False for the player's only lasting way in", z.boolean()),
  exposes: doc(
    "For another device: the ids of the credentials that its holder could have",
    z.optional(z.array(z.string())),
  ),
});
export type Credential = z.infer<typeof Credential>;

/** What becomes of a token's old player when it is their only way in. With neither, a player with history stays. */
export const GuestChoice = z.strictObject({
  keep: doc("Moves their decks, pictures and races to the player who signs in.", z.optional(z.boolean())),
  replace: doc("Deletes them.", z.optional(z.boolean())),
});
export type GuestChoice = z.infer<typeof GuestChoice>;
