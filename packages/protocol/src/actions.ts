import { ATTACKS, MAX_RACERS, type TimedAction } from "@tilerace/engine";
import * as z from "zod/mini";
import { MAX_ACTIONS_PER_RACE } from "./limits.ts";
import { upTo } from "./settings.ts";

const MAX_TILES_PER_MOVE = 8;
const MAX_TILE = 1024;

export const TileSchema = upTo(MAX_TILE);

export const RaceTime = z.int().check(z.gte(0));

const common = { n: z.int().check(z.gte(1), z.lte(MAX_ACTIONS_PER_RACE)), at: z.optional(RaceTime) };
const tiles = z.array(TileSchema).check(z.maxLength(MAX_TILES_PER_MOVE));

/** Strict, so that a client cannot slip a seat or an outcome into the event that its action becomes. */
export const ActionSchema = z.discriminatedUnion("type", [
  z.strictObject({ ...common, type: z.literal("move"), tiles }),
  z.strictObject({ ...common, type: z.literal("hint") }),
  z.strictObject({ ...common, type: z.literal("shuffle") }),
  z.strictObject({ ...common, type: z.literal("bomb"), tiles }),
  z.strictObject({ ...common, type: z.literal("shield") }),
  z.strictObject({ ...common, type: z.literal("compass") }),
  z.strictObject({ ...common, type: z.literal("rocket") }),
  z.strictObject({ ...common, type: z.literal("attack"), item: z.enum(ATTACKS), target: upTo(MAX_RACERS - 1) }),
  z.strictObject({ ...common, type: z.literal("give-up") }),
]) satisfies z.ZodMiniType<TimedAction>;
