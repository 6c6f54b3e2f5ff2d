import { MOST_STARS } from "@tilerace/engine";
import * as z from "zod/mini";
import { upTo } from "./settings.ts";

/** More than the Journey has, so that a later release's page is understood. */
const MOST_LEVELS = 500;
/** A cookie holds 4,096 bytes, and each unit of a name can take nine. */
const LONGEST_KEPT_NAME = 400;

/** PUT and GET api/browser/guest: what a browser knows of its guest, besides the token. */
export const KeptGuest = z.object({
  name: z.string().check(z.maxLength(LONGEST_KEPT_NAME)),
  avatar: z.optional(upTo(999)),
  generated: z.optional(z.object({ mood: upTo(999), animal: upTo(999) })),
  isLinked: z.optional(z.boolean()),
});

export type KeptGuest = z.infer<typeof KeptGuest>;

/** PUT api/me/journey, and its reply: the best stars of each level that has been cleared, from the first. */
export const JourneyStars = z.strictObject({ stars: z.array(upTo(MOST_STARS)).check(z.maxLength(MOST_LEVELS)) });

export type JourneyStars = z.infer<typeof JourneyStars>;
