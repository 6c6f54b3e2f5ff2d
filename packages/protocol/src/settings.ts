import {
  CLASSIC_RULES,
  conflictInRules,
  GAMES,
  MODE_NAMES,
  MODES,
  MAX_RACERS,
  puzzleOf,
  refuse,
  type BoardSettings,
  type Game,
  type Parsed,
  type Rules,
  type RulesConflict,
  type Seconds,
  type SettingsRefusal,
} from "@tilerace/engine";
import { LANGUAGE_TAGS } from "@tilerace/locales";
import * as z from "zod/mini";
import { deckIn, STARTER_PREFIX } from "./decks.ts";
import { MAX_SERIES_WINS, MAX_TIME_LIMIT_SECONDS, MAX_AIDS, MIN_TIME_LIMIT_SECONDS } from "./limits.ts";
import { Seed } from "./text.ts";

export function upTo(most: number): z.ZodMiniInt {
  return z.int().check(z.gte(0), z.lte(most));
}

export function secondsUpTo(most: Seconds): z.ZodMiniType<Seconds> {
  return upTo(most);
}

export const RulesSchema = z.strictObject({
  mode: z.enum(MODE_NAMES),
  items: z.literal([false, true, "catch-up"]),
  teams: z.boolean(),
  hints: upTo(MAX_AIDS),
  shuffles: upTo(MAX_AIDS),
}) satisfies z.ZodMiniType<Rules>;

export const NAME_RULES = ["free", "filtered", "generated"] as const;

const ownSettings = {
  game: z.enum(GAMES),
  seed: Seed,
  /** Whether a race starts when all are ready, or when the host says. */
  start: z.enum(["ready", "host"]),
  /** The wins that take a series, or 0 for single races. */
  series: upTo(MAX_SERIES_WINS),
  listed: z.boolean(),
  locked: z.boolean(),
  chat: z.boolean(),

  // These are there only once they have been set.
  /** 0 for the game's own. */
  timeLimit: z.optional(
    secondsUpTo(MAX_TIME_LIMIT_SECONDS).check(z.refine((limit) => limit === 0 || limit >= MIN_TIME_LIMIT_SECONDS)),
  ),
  /** The first finish starts no clock for the others. */
  everyoneFinishes: z.optional(z.boolean()),
  emotes: z.optional(z.boolean()),
  names: z.optional(z.enum(NAME_RULES)),
  /** Of the names that are handed out. */
  language: z.optional(z.enum(LANGUAGE_TAGS)),
  /** False if no guest may stand in for a host who is away. */
  standIns: z.optional(z.boolean()),
};

/** Any of a room's settings. `board` is the game's to check, and replaces the old one whole. */
export const SettingsChange = z.partial(
  z.strictObject({
    ...ownSettings,
    party: z.boolean(),
    rules: z.partial(RulesSchema),
    board: z.custom<Partial<BoardSettings>>(),
  }),
);

export type SettingsChange = z.infer<typeof SettingsChange>;

type SharedSettings = Omit<z.infer<z.ZodMiniObject<typeof ownSettings>>, "game"> & {
  rules: Rules;
  /** There while the room plays a Party, which chooses each race's game, board and rules. */
  party?: true;
};

/** `game` tells the type of `board`. */
export type RoomSettings<G extends Game = Game> = {
  [Each in G]: SharedSettings & { game: Each; board: BoardSettings<Each> };
}[G];

type SettingsVerdict<G extends Game = Game> = Parsed<
  RoomSettings<G>,
  SettingsRefusal | RulesConflict | "listed-picture" | "listed-deck"
>;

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
export function classicSettings<G extends Game>(game: G): RoomSettings<G> {
  const settings = withBoard(DEFAULTS, game, {});
  if (!settings.ok) throw new RangeError(`The defaults of ${game} do not parse: ${settings.reason}`);
  return settings.value;
}

/** The settings after a change, or why they cannot go together. With none before, it starts from the classic race. */
export function changeSettings(before: RoomSettings | undefined, change: SettingsChange): SettingsVerdict {
  const { party: wasParty, ...base }: SharedSettings & { game: Game } = before ?? DEFAULTS;
  // Choosing a race by hand ends a Party.
  const {
    party = wasParty && !(change.game || change.board || change.rules || change.series || change.seed),
    ...rest
  } = change;
  const next = {
    ...base,
    ...rest,
    rules: { ...base.rules, ...change.rules },
    ...(party && { party, series: 0, seed: "" }),
  };
  const keptBoard = before?.game === next.game ? before.board : {};
  return withBoard(next, next.game, change.board === undefined ? keptBoard : change.board);
}

function withBoard<G extends Game>(shared: SharedSettings, game: G, input: unknown): SettingsVerdict<G> {
  const puzzle = puzzleOf(game);
  const board = puzzle.parseSettings(input, "race");
  if (!board.ok) return board;
  if (shared.listed && puzzle.uploadsIn(board.value).length > 0) return refuse("listed-picture");
  if (shared.listed && deckIn(board.value)?.startsWith(STARTER_PREFIX) === false) return refuse("listed-deck");

  const conflict = conflictInRules(puzzle, shared.rules);
  return conflict ? refuse(conflict) : { ok: true, value: { ...shared, game, board: board.value } };
}

/** A Party has another race to stand in for one that cannot seat everyone. */
export function maxRacersWith({ party, rules }: RoomSettings): number {
  return party ? MAX_RACERS : MODES[rules.mode].maxRacers;
}
