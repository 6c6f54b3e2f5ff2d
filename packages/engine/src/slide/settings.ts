import * as z from "zod/mini";
import type { Size } from "../grid.ts";
import { pick, seeded } from "../random.ts";
import { fits, UPLOAD_PREFIX } from "../settings.ts";
import { type Parsed, refuse } from "../verdict.ts";
import { SIZES } from "./board.ts";

export interface SlideSettings extends Size {
  /** The name of one of the page's pictures, or an upload's id. It has no effect on the deal. */
  picture: string;
}

const DEFAULTS: SlideSettings = { width: 4, height: 4, picture: "auto" };

export const GALLERY = ["reef", "jungle", "farm", "space", "winter", "town"] as const;

/** For "auto", or a name that the gallery lacks, the race's id picks one. */
export function galleryPicture(picture: string, race: string): string {
  return GALLERY.find((each) => each === picture) ?? pick(GALLERY, seeded(race));
}

export function asShownIn(settings: SlideSettings, race: string): SlideSettings {
  const { picture } = settings;
  return picture.startsWith(UPLOAD_PREFIX) ? settings : { ...settings, picture: galleryPicture(picture, race) };
}

export function parseSettings(
  input: unknown,
  use: "solo" | "race",
): Parsed<SlideSettings, "bad-settings" | "bad-size"> {
  const parsed = z
    .strictObject({
      width: z._default(z.number(), DEFAULTS.width),
      height: z._default(z.number(), DEFAULTS.height),
      picture: z._default(z.string().check(z.regex(/^[\w-]{1,40}$/)), DEFAULTS.picture),
    })
    .safeParse(input);
  if (parsed.success) return fits(parsed.data, SIZES[use]) ? { ok: true, value: parsed.data } : refuse("bad-size");

  const isAboutSize = parsed.error.issues.every(({ path }) => path[0] === "width" || path[0] === "height");
  return refuse(isAboutSize ? "bad-size" : "bad-settings");
}
