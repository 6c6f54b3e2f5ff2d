import * as z from "zod/mini";
import { MAX_NOTICE_LENGTH, MAX_REPLAY_DAYS, MAX_SITE_NAME_LENGTH } from "./limits.ts";
import { doc } from "./schema-parts.ts";
import { normalizeText } from "./text.ts";

/** What the operator can keep for members: everything, rated races, or saving decks and pictures. */
export const SIGN_IN_SCOPES = ["site", "rated", "uploads"] as const;
export type SignInScope = (typeof SIGN_IN_SCOPES)[number];

const MAX_ACCESS_CODE_LENGTH = 200;

const textOfAtMost = (characters: number): z.ZodMiniString<string> =>
  z.string().check(
    z.overwrite(normalizeText),
    z.refine((text) => Array.from(text).length <= characters),
  );

/** The settings that the operator can change while the server runs. */
export const SiteSettings = z.strictObject({
  siteName: doc("Empty for Tilerace", textOfAtMost(MAX_SITE_NAME_LENGTH)),
  siteNotice: textOfAtMost(MAX_NOTICE_LENGTH),
  accessCode: doc("Empty lets everyone in.", textOfAtMost(MAX_ACCESS_CODE_LENGTH)),
  requireSignIn: z.array(z.enum(SIGN_IN_SCOPES)).check(z.maxLength(SIGN_IN_SCOPES.length)),
  chat: z.boolean(),
  publicRooms: z.boolean(),
  uploads: z.boolean(),
  replayDays: doc("0 keeps replays for good.", z.int().check(z.gte(0), z.lte(MAX_REPLAY_DAYS))),
});
export type SiteSettings = z.infer<typeof SiteSettings>;
