import * as z from "zod/mini";
import { deckFields, MAX_HAND_SIZE, type DeckSettings } from "../deck/deck.ts";
import type { Size } from "../grid.ts";
import type { SettingsRefusal, SizeLimits } from "../puzzle.ts";
import { fits } from "../settings.ts";
import { refuse, type Parsed } from "../refusal.ts";
import { FACE_COUNT, MAX_BOARD_SIDE } from "./board.ts";
import { GRAVITIES, type Gravity } from "./gravity.ts";
import { layoutOf, shapeNames, type Layout, type Shape } from "./shapes.ts";

/** How many faces each set has. */
export const TILE_SETS = { animals: FACE_COUNT, food: 48, travel: 36, toys: 40, mahjong: 42, symbols: FACE_COUNT };

export type TileSet = keyof typeof TILE_SETS;

export const TILE_SET_NAMES = Object.keys(TILE_SETS) as TileSet[];

/** The most of each special tile, as a percentage of the board. */
export const MAX_SPECIALS = { stones: 15, ice: 40, faceDown: 40 };

export type Special = keyof typeof MAX_SPECIALS;

export const SPECIALS = Object.keys(MAX_SPECIALS) as Special[];

/** Optional settings are omitted at their default, so that a plain board's stored settings never change. */
export interface LinkSettings extends Size, DeckSettings, Partial<Record<Special, number>> {
  shape: Shape;
  gravity: Gravity;
  /** How many different faces. "auto" gives four of each while the set has enough, and one of each on a deck. */
  faces: number | "auto";
  tileSet?: TileSet;
  /** Only on a deck: whether a pair needs a clear path. */
  paths?: Paths;
}

export const PATHS = ["free", "link"] as const;

export type Paths = (typeof PATHS)[number];

export const LINK_SIZES: SizeLimits = { min: { width: 4, height: 4 }, max: { width: MAX_BOARD_SIDE, height: 16 } };
/** Text needs room, so a deck's board can be smaller, and cannot be as large. */
export const DECK_SIZES: SizeLimits = { min: { width: 2, height: 2 }, max: { width: 16, height: 12 } };
export const MIN_FACES = 2;
const CLASSIC_SIZE: Size = { width: 12, height: 7 };

let schema: z.ZodMiniType<Partial<LinkSettings>> | undefined;

export function parseSettings(input: unknown): Parsed<LinkSettings, SettingsRefusal> {
  schema ??= z.partial(
    z.strictObject({
      width: z.number(),
      height: z.number(),
      shape: z.enum(shapeNames()),
      gravity: z.enum(GRAVITIES),
      faces: z.union([z.literal("auto"), z.int().check(z.gte(MIN_FACES), z.lte(FACE_COUNT))]),
      tileSet: z.enum(TILE_SET_NAMES),
      stones: percentOf("stones"),
      ice: percentOf("ice"),
      faceDown: percentOf("faceDown"),
      paths: z.enum(PATHS),
      ...deckFields(),
    }),
  );
  const { data } = schema.safeParse(input);
  if (!data) return refuse("bad-settings");

  const { shape = "rectangle", gravity = "none", faces = "auto" } = data;
  const usual = layoutOf(shape, CLASSIC_SIZE);
  const { width = usual.width, height = usual.height } = data;
  if (!fits({ width, height }, data.deck ? DECK_SIZES : LINK_SIZES)) return refuse("bad-size");

  const layout = layoutOf(shape, { width, height });
  if (layout.width !== width || layout.height !== height) return refuse("size-is-not-shape");
  if (faces !== "auto" && faces > maxFacesOn(layout, data)) return refuse("too-many-faces");

  const value: LinkSettings = { width, height, shape, gravity, faces };
  const { deck, deckName, paths = "free", hand, tileSet = "animals" } = data;
  if (deck) Object.assign(value, { deck, paths }, deckName && { deckName }, hand && { hand });
  else if (tileSet !== "animals") value.tileSet = tileSet;
  for (const special of SPECIALS) if (data[special]) value[special] = data[special];
  return { ok: true, value };
}

function percentOf(special: Special): z.ZodMiniInt {
  return z.int().check(z.gte(0), z.lte(MAX_SPECIALS[special]));
}

export function faceCountOf({ deck, tileSet = "animals" }: Partial<LinkSettings>): number {
  return deck ? MAX_HAND_SIZE : TILE_SETS[tileSet];
}

/** A board has no more different faces than it has pairs, or than its set has. */
export function maxFacesOn(layout: Layout, settings: Partial<LinkSettings>): number {
  return Math.min(pairsIn(layout), faceCountOf(settings));
}

/** Whether it plays as the usual board of its size does. A small set repeats its faces on a large board, which is easier. */
export function isStandard(settings: LinkSettings): boolean {
  const { width, height, shape, gravity, faces } = settings;
  const hasFacesEnough = faceCountOf(settings) >= Math.min(FACE_COUNT, Math.floor((width * height) / 4));
  const isPlain = shape === "rectangle" && gravity === "none" && SPECIALS.every((special) => !settings[special]);
  return isPlain && faces === "auto" && hasFacesEnough && !settings.deck;
}

export function pairsIn({ width, height, holes }: Layout): number {
  return (width * height - holes.length) / 2;
}
