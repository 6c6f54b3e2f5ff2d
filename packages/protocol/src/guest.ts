import { MAX_STARS } from "@tilerace/engine";
import * as z from "zod/mini";
import { upTo } from "./settings.ts";

/** Bounds what is stored, with room for the Journey to grow. */
const MAX_LEVELS = 500;
/** A cookie holds 4,096 bytes, and each UTF-16 unit of a name can take nine once it is escaped. */
const MAX_STORED_NAME_LENGTH = 400;

/** A guest's secret, made by their browser and sent as `Authorization: Bearer TOKEN`. */
export const Token = z.string().check(z.regex(/^[\w-]{21,64}$/));

/** What a browser stores about its guest, besides the token. */
export const StoredGuest = z.object({
  name: z.string().check(z.maxLength(MAX_STORED_NAME_LENGTH)),
  avatar: z.optional(upTo(999)),
  generated: z.optional(z.object({ mood: upTo(999), animal: upTo(999) })),
  isLinked: z.optional(z.boolean()),
});

export type StoredGuest = z.infer<typeof StoredGuest>;

/** The best stars for each level that has been cleared, in order. */
export const JourneyStars = z.strictObject({ stars: z.array(upTo(MAX_STARS)).check(z.maxLength(MAX_LEVELS)) });

export type JourneyStars = z.infer<typeof JourneyStars>;
