import * as z from "zod/mini";
import type { Size } from "../grid.ts";
import type { SettingsRefusal, SizeLimits } from "../puzzle.ts";
import { fits } from "../settings.ts";
import { refuse, type Parsed } from "../verdict.ts";
import { FACE_COUNT, LONGEST_SIDE } from "./board.ts";
import { GRAVITIES, type Gravity } from "./gravity.ts";
import { layoutOf, shapeNames, type Layout, type Shape } from "./shapes.ts";

export interface LinkSettings extends Size {
  shape: Shape;
  gravity: Gravity;
  /** How many different animals. "auto" gives four of each, as far as the animals go round. */
  faces: number | "auto";
}

export const LINK_SIZES: SizeLimits = { min: { width: 4, height: 4 }, max: { width: LONGEST_SIDE, height: 16 } };
export const FEWEST_FACES = 2;
const CLASSIC_SIZE: Size = { width: 12, height: 7 };

let schema: z.ZodMiniType<Partial<LinkSettings>> | undefined;

export function parseSettings(input: unknown): Parsed<LinkSettings, SettingsRefusal> {
  schema ??= z.partial(
    z.strictObject({
      width: z.number(),
      height: z.number(),
      shape: z.enum(shapeNames()),
      gravity: z.enum(GRAVITIES),
      faces: z.union([z.literal("auto"), z.int().check(z.gte(FEWEST_FACES), z.lte(FACE_COUNT))]),
    }),
  );
  const { data } = schema.safeParse(input);
  if (!data) return refuse("bad-settings");

  const { shape = "rectangle", gravity = "none", faces = "auto" } = data;
  const usual = layoutOf(shape, CLASSIC_SIZE);
  const { width = usual.width, height = usual.height } = data;
  if (!fits({ width, height }, LINK_SIZES)) return refuse("bad-size");

  const layout = layoutOf(shape, { width, height });
  if (layout.width !== width || layout.height !== height) return refuse("size-is-not-shape");
  if (faces !== "auto" && faces > pairsIn(layout)) return refuse("too-many-faces");

  return { ok: true, value: { width, height, shape, gravity, faces } };
}

export function pairsIn({ width, height, holes }: Layout): number {
  return (width * height - holes.length) / 2;
}
