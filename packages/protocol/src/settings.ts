import {
  CLASSIC_RULES,
  conflictInRules,
  GAMES,
  MAX_RACERS,
  MODE_NAMES,
  MODES,
  puzzleOf,
  PUZZLES,
  refuse,
  type BoardSettings,
  type Deck,
  type Game,
  type Parsed,
  type Rules,
  type RulesConflict,
  type SettingsRefusal,
} from "@tilerace/engine";
import { LANGUAGE_TAGS } from "@tilerace/locales";
import * as z from "zod/mini";
import { STARTER_PREFIX } from "./decks.ts";
import {
  MAX_DELAY_SECONDS,
  MAX_HINTS_OR_SHUFFLES,
  MAX_SERIES_WINS,
  MAX_SLOW_MODE_SECONDS,
  MAX_TIME_LIMIT_SECONDS,
  MAX_TITLE_LENGTH,
  MIN_TIME_LIMIT_SECONDS,
  RATED_DELAY_SECONDS,
} from "./limits.ts";
import { Seed, textLine } from "./text-schemas.ts";

export function upTo(max: number): z.ZodMiniInt {
  return z.int().check(z.gte(0), z.lte(max));
}

export const RulesSchema = z.strictObject({
  mode: z.enum(MODE_NAMES),
  items: z.literal([false, true, "catch-up"]),
  teams: z.boolean(),
  hints: upTo(MAX_HINTS_OR_SHUFFLES),
  shuffles: upTo(MAX_HINTS_OR_SHUFFLES),
}) satisfies z.ZodMiniType<Rules>;

export const NAME_RULES = ["free", "filtered", "generated"] as const;

interface Setting {
  /** Checks a new value. */
  schema: z.ZodMiniType;
  /** For a new room, and for a stored one from before the setting existed. */
  default: unknown;
  /** Its row in the manual, in Markdown. */
  description: string;
  /** It cannot change while a race is on. Any other setting can, and a tournament passes the change on to its heats. */
  isFixedInRace?: true;
}

/** Every setting of a room or a tournament. The types, the schema of a change and the manual's table follow from it. */
export const ROOM_SETTINGS = {
  game: {
    schema: z.enum(GAMES),
    default: GAMES[0],
    description: GAMES.map((game) => `\`${game}\``).join(" or "),
    isFixedInRace: true,
  },
  board: {
    // The game checks it.
    schema: z.custom<Partial<BoardSettings>>(),
    default: {},
    description:
      "Replaced whole: `width` and `height`; Link's `shape`, `gravity`, `faces`, `tileSet`, `stones`, `ice`, `faceDown`, `deck` and `paths`; Slide's `picture` and `relay`. With a `deck` and no size, the size suits the deck.",
    isFixedInRace: true,
  },
  rules: {
    schema: z.partial(RulesSchema),
    default: CLASSIC_RULES,
    description:
      'Any of `mode` (`race`, `grab` or `fewest`), `items` (`false`, `true` or `"catch-up"`), `teams`, `hints` and `shuffles`',
    isFixedInRace: true,
  },
  seed: { schema: Seed, default: "", description: "Empty for a random board", isFixedInRace: true },
  series: {
    schema: upTo(MAX_SERIES_WINS),
    default: 0,
    description: "The wins needed for a series, or 0 for single races",
    isFixedInRace: true,
  },
  party: {
    schema: z.boolean(),
    default: undefined,
    description: "`true` plays a Party, which chooses each race's game, board and rules",
    isFixedInRace: true,
  },
  start: { schema: z.enum(["ready", "host"]), default: "ready", description: "`ready`, or `host` to start by hand" },
  timeLimit: {
    schema: upTo(MAX_TIME_LIMIT_SECONDS).check(z.refine((limit) => limit === 0 || limit >= MIN_TIME_LIMIT_SECONDS)),
    default: 0,
    description: "Seconds, or 0 for the game's own",
  },
  everyoneFinishes: {
    schema: z.boolean(),
    default: false,
    description: "The first finish does not shorten the others' time",
  },
  listed: { schema: z.boolean(), default: false, description: "The room is on the Watch list" },
  locked: { schema: z.boolean(), default: false, description: "Nobody new can join" },
  chat: { schema: z.boolean(), default: true, description: "Members may chat" },
  emotes: { schema: z.boolean(), default: true, description: "Members may send emotes" },
  names: { schema: z.enum(NAME_RULES), default: "free", description: "`free`, `filtered` or `generated`" },
  asksNames: {
    schema: z.boolean(),
    default: false,
    description: "A room's page asks each newcomer for a name before it seats them, unless `names` is `generated`",
  },
  language: {
    schema: z.enum(LANGUAGE_TAGS),
    default: "en",
    description: "The language of generated names, such as `en`, `zh-Hans` or `zh-Hant`",
  },
  standIns: {
    schema: z.boolean(),
    default: true,
    description: "A guest hosts while the host is away, unless there is a delay",
  },
  title: {
    schema: textLine(MAX_TITLE_LENGTH),
    default: "",
    description: "The match's title. Only whoever opened it can set this.",
  },
  seats: {
    schema: z.enum(["open", "closed"]),
    default: "open",
    description: "`open`, or `closed`: whoever arrives now watches",
  },
  delay: {
    schema: upTo(MAX_DELAY_SECONDS),
    default: 0,
    description: `Seconds, up to ${MAX_DELAY_SECONDS}, by which the audience sees each move later`,
  },
  audienceChat: {
    schema: z.boolean(),
    default: undefined,
    description: "Viewers have a chat of their own. Until it is set, it follows `chat`.",
  },
  slowMode: {
    schema: upTo(MAX_SLOW_MODE_SECONDS),
    default: 0,
    description: "The seconds that a viewer must wait between two lines of chat",
  },
  showsPairs: {
    schema: z.boolean(),
    default: false,
    description: "Viewers are shown the pairs that a stuck racer is missing",
  },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof ROOM_SETTINGS;

const SETTING_NAMES = Object.keys(ROOM_SETTINGS) as SettingName[];

/** One field of every declaration, by the setting's name. */
function column<Field extends "schema" | "default">(
  field: Field,
): { [Name in SettingName]: (typeof ROOM_SETTINGS)[Name][Field] } {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, ROOM_SETTINGS[name][field]])) as never;
}

/** Any of a room's settings. `rules` is merged with the old ones, and `board` replaces the old one. */
export const SettingsChange = z.partial(z.strictObject(column("schema")));

export type SettingsChange = z.infer<typeof SettingsChange>;

export interface RoomSettings<G extends Game = Game> extends Omit<
  Required<SettingsChange>,
  "board" | "party" | "audienceChat"
> {
  game: G;
  board: BoardSettings<G>;
  rules: Rules;
  /** Present only while the room plays a Party. */
  party?: true;
  audienceChat?: boolean;
}

const DEFAULTS: Omit<RoomSettings, "board"> = column("default");

export const FIXED_IN_RACE = SETTING_NAMES.filter((name) => "isFixedInRace" in ROOM_SETTINGS[name]);

/** The settings that can change while a race is on. */
export function liveSettingsOf(settings: RoomSettings): Partial<RoomSettings> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !FIXED_IN_RACE.includes(name as SettingName)));
}

/** Completes settings that an earlier release stored. */
export function withDefaults(settings: RoomSettings): RoomSettings {
  return { ...DEFAULTS, ...settings };
}

type SettingsVerdict<G extends Game = Game> = Parsed<
  RoomSettings<G>,
  SettingsRefusal | RulesConflict | "listed-picture" | "listed-deck"
>;

/** A rated race is public. It has no chat, as there is no host to keep order. */
export const RATED_ROOM = { listed: true, chat: false, delay: RATED_DELAY_SECONDS } as const;

/** The race that ratings and the daily board are for. */
export function classicSettings<G extends Game>(game: G): RoomSettings<G> {
  const settings = withBoard(DEFAULTS, game, {});
  if (!settings.ok) throw new RangeError(`The defaults of ${game} do not parse: ${settings.reason}`);
  return settings.value;
}

/** The settings after a change, or why they cannot go together. With none before, it starts from the classic race. */
export function changeSettings(before: RoomSettings | undefined, change: SettingsChange): SettingsVerdict {
  const { party: wasParty, ...base } = before ?? DEFAULTS;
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

/** The id of the deck that new hands must be drawn from after this change, if any. */
export function deckNeededBy(before: RoomSettings | undefined, change: SettingsChange): string | undefined {
  if (change.board === undefined && change.seed === undefined) return undefined;
  const changed = changeSettings(before, change);
  return changed.ok ? changed.value.board.deck : undefined;
}

/** The change, with its board sized for this deck and named after it. */
export function changeWithDeck(before: RoomSettings | undefined, change: SettingsChange, deck: Deck): SettingsChange {
  const { decks } = PUZZLES[change.game ?? (before ?? DEFAULTS).game];
  return { ...change, board: decks!.withDeck(change.board ?? before?.board ?? {}, deck) };
}

function withBoard<G extends Game>(shared: Omit<RoomSettings, "board">, game: G, input: unknown): SettingsVerdict<G> {
  const puzzle = puzzleOf(game);
  const board = puzzle.parseSettings(input, "race");
  if (!board.ok) return board;
  if (shared.listed && puzzle.uploadsIn(board.value).length > 0) return refuse("listed-picture");
  if (shared.listed && board.value.deck?.startsWith(STARTER_PREFIX) === false) return refuse("listed-deck");

  const conflict = conflictInRules(puzzle, shared.rules);
  return conflict ? refuse(conflict) : { ok: true, value: { ...shared, game, board: board.value } };
}

/** A Party replaces any race that cannot seat everyone, so it takes the usual maximum. */
export function maxRacersWith({ party, rules }: RoomSettings): number {
  return party ? MAX_RACERS : MODES[rules.mode].maxRacers;
}
