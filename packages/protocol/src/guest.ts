import { MAX_STARS } from "@tilerace/engine";
import * as z from "zod/mini";
import { upTo } from "./settings.ts";

/** More than the Journey has, so that a later release's page is understood. */
const MAX_LEVELS = 500;
/** A cookie holds 4,096 bytes, and each unit of a name can take nine. */
const MAX_STORED_NAME_LENGTH = 400;

/** PUT and GET api/browser/guest: what a browser knows of its guest, besides the token. */
export const StoredGuest = z.object({
  name: z.string().check(z.maxLength(MAX_STORED_NAME_LENGTH)),
  avatar: z.optional(upTo(999)),
  generated: z.optional(z.object({ mood: upTo(999), animal: upTo(999) })),
  isLinked: z.optional(z.boolean()),
});

export type StoredGuest = z.infer<typeof StoredGuest>;

/** PUT api/me/journey, and its reply: the best stars of each level that has been cleared, from the first. */
export const JourneyStars = z.strictObject({ stars: z.array(upTo(MAX_STARS)).check(z.maxLength(MAX_LEVELS)) });

export type JourneyStars = z.infer<typeof JourneyStars>;
