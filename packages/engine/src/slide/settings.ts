import * as z from "zod/mini";
import { range, type Size } from "../grid.ts";
import { pick, seeded } from "../random.ts";
import { fits, UPLOAD_PREFIX } from "../settings.ts";
import { type Parsed, refuse } from "../refusal.ts";
import { MAX_BOARDS, SIZES } from "./board.ts";

export interface SlideSettings extends Size {
  /** The name of one of the page's pictures, or an upload's id. It has no effect on the deal. */
  picture: string;

  // At most one of the next three is set, and only a relay can be raced.
  relay?: Relay;
  /** So many boards of one size, on one clock. */
  marathon?: number;
  blindfold?: true;
}

/** The sides that a relay shortens by one for each board, until they are 2. */
export const RELAYS = ["square", "width", "height"] as const;

export type Relay = (typeof RELAYS)[number];

const DEFAULTS: SlideSettings = { width: 4, height: 4, picture: "auto" };

export const GALLERY = ["reef", "jungle", "farm", "space", "winter", "town"] as const;

/** For "auto", or a name that the gallery lacks, the race's id picks one. */
export function galleryPicture(picture: string, race: string): string {
  return GALLERY.find((each) => each === picture) ?? pick(GALLERY, seeded(race));
}

export function resolveAppearance(settings: SlideSettings, race: string): SlideSettings {
  const { picture } = settings;
  return picture.startsWith(UPLOAD_PREFIX) ? settings : { ...settings, picture: galleryPicture(picture, race) };
}

/** The size of each board in turn. */
export function sizesOf({ width, height, relay, marathon = 1 }: Omit<SlideSettings, "picture">): Size[] {
  if (!relay) return range(marathon).map(() => ({ width, height }));
  const { min } = SIZES.solo;
  const [across, down] = [relay === "height" ? 0 : width - min.width, relay === "width" ? 0 : height - min.height];
  return range(Math.max(across, down) + 1).map((turn) => ({
    width: width - Math.min(turn, across),
    height: height - Math.min(turn, down),
  }));
}

const schemas: Partial<Record<"solo" | "race", z.ZodMiniType<SlideSettings>>> = {};

export function parseSettings(
  input: unknown,
  use: "solo" | "race",
): Parsed<SlideSettings, "bad-settings" | "bad-size"> {
  const parsed = (schemas[use] ??= schemaFor(use)).safeParse(input);
  if (parsed.success) return fits(parsed.data, SIZES[use]) ? { ok: true, value: parsed.data } : refuse("bad-size");

  const isAboutSize = parsed.error.issues.every(({ path }) => path[0] === "width" || path[0] === "height");
  return refuse(isAboutSize ? "bad-size" : "bad-settings");
}

function schemaFor(use: "solo" | "race"): z.ZodMiniType<SlideSettings> {
  return z
    .strictObject({
      width: z._default(z.number(), DEFAULTS.width),
      height: z._default(z.number(), DEFAULTS.height),
      picture: z._default(z.string().check(z.regex(/^[\w-]{1,40}$/)), DEFAULTS.picture),
      relay: z.optional(z.enum(RELAYS)),
      marathon: z.optional(z.int().check(z.gte(2), z.lte(MAX_BOARDS))),
      blindfold: z.optional(z.literal(true)),
    })
    .check(
      z.refine(({ relay, marathon, blindfold }) =>
        use === "race" ? !marathon && !blindfold : [relay, marathon, blindfold].filter(Boolean).length <= 1,
      ),
    );
}
