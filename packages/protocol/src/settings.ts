import {
  CLASSIC_RULES,
  conflictInRules,
  GAMES,
  MODE_NAMES,
  PUZZLES,
  refuse,
  type Game,
  type Parsed,
  type Rules,
  type RulesConflict,
  type SettingsRefusal,
  type Size,
} from "@tilerace/engine";
import * as z from "zod/mini";
import { LONGEST_SERIES, MOST_AIDS } from "./limits.ts";
import { uploadIn } from "./pictures.ts";
import { Seed } from "./text.ts";

export function upTo(most: number): z.ZodMiniInt {
  return z.int().check(z.gte(0), z.lte(most));
}

export const RulesSchema = z.strictObject({
  mode: z.enum(MODE_NAMES),
  items: z.boolean(),
  teams: z.boolean(),
  hints: upTo(MOST_AIDS),
  shuffles: upTo(MOST_AIDS),
}) satisfies z.ZodMiniType<Rules>;

const ownSettings = {
  game: z.enum(GAMES),
  seed: Seed,
  /** Whether a race starts when all are ready, or when the host says. */
  start: z.enum(["ready", "host"]),
  /** The wins that take a series, or 0 for single races. */
  series: upTo(LONGEST_SERIES),
  listed: z.boolean(),
  locked: z.boolean(),
  chat: z.boolean(),
};

/** Any of a room's settings. `board` is the game's to check, and replaces the old one whole. */
export const SettingsChange = z.partial(
  z.strictObject({ ...ownSettings, rules: z.partial(RulesSchema), board: z.custom<object>() }),
);

export type SettingsChange = z.infer<typeof SettingsChange>;

export type RoomSettings = z.infer<z.ZodMiniObject<typeof ownSettings>> & { board: Size; rules: Rules };

const DEFAULTS = {
  game: "link",
  rules: CLASSIC_RULES,
  seed: "",
  start: "ready",
  series: 0,
  listed: false,
  locked: false,
  chat: true,
} as const;

/** The race that ratings and the daily board are for. */
export function classicSettings(game: Game): RoomSettings {
  const settings = changeSettings(undefined, { game });
  if (!settings.ok) throw new RangeError(`The defaults of ${game} do not parse: ${settings.reason}`);
  return settings.value;
}

/** The settings after a change, or why they cannot go together. With none before, it starts from the classic race. */
export function changeSettings(
  before: RoomSettings | undefined,
  change: SettingsChange,
): Parsed<RoomSettings, SettingsRefusal | RulesConflict | "listed-picture"> {
  const base = before ?? DEFAULTS;
  const next = { ...base, ...change, rules: { ...base.rules, ...change.rules } };
  const puzzle = PUZZLES[next.game];

  const keptBoard = before?.game === next.game ? before.board : {};
  const board = puzzle.parseSettings(change.board === undefined ? keptBoard : change.board, "race");
  if (!board.ok) return board;
  if (next.listed && uploadIn(board.value)) return refuse("listed-picture");

  const conflict = conflictInRules(puzzle, next.rules);
  return conflict ? refuse(conflict) : { ok: true, value: { ...next, board: board.value } };
}
