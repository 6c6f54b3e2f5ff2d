import {
  GAMES,
  MODES,
  MAX_RACERS,
  PUZZLES,
  STRENGTHS,
  type BoardSettings,
  type GameBoard,
  type Millis,
  type RaceEvent,
  type Setup,
} from "@tilerace/engine";
import * as z from "zod/mini";
import { ActionSchema, TileSchema } from "./actions.ts";
import { TEAM_COUNT } from "./limits.ts";
import { ROOM_KINDS } from "./room-view.ts";
import type { RaceCard } from "./server-messages.ts";
import { RulesSchema, upTo } from "./settings.ts";
import { Seed, StoredName } from "./text-schemas.ts";

export const REPLAY_FORMAT = "tilerace-replay";
/** Every replay is written in this version, and all earlier ones can be read. Raise it when the format gains anything. */
export const REPLAY_VERSION = 3;

const whole = z.int().check(z.gte(0));
const id = z.string().check(z.regex(/^[\w-]{1,40}$/));
const seat = upTo(MAX_RACERS - 1);

export const EventSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("end"), at: whole }),
  z.strictObject({
    type: z.literal("timing"),
    timing: z.strictObject({ limit: whole, grace: z.optional(whole), extra: whole, firstFinishAt: z.optional(whole) }),
    at: whole,
  }),
  z.strictObject({ type: z.literal("reconnect"), seat, since: whole, at: whole }),
  z.strictObject({ type: z.literal("forfeit"), seat, at: whole }),
  z.strictObject({ type: z.literal("remove"), seat, at: whole }),
  z.strictObject({ type: z.literal("credit"), seat, lag: whole, at: whole }),
  ...ActionSchema.def.options.map((action) =>
    z.strictObject({
      ...action.shape,
      seat,
      at: whole,
      madeAt: z.optional(whole),
      outcome: z.optional(z.array(TileSchema)),
    }),
  ),
]) as unknown as z.ZodMiniType<RaceEvent>;

const ReplaySeat = z.strictObject({
  name: z.union([z.literal(""), StoredName]),
  player: z.optional(id),
  colour: seat,
  bot: z.optional(z.enum(STRENGTHS)),
  isBotAccount: z.optional(z.literal(true)),
  ghost: z.optional(z.literal(true)),
  team: upTo(TEAM_COUNT - 1),
  startsAt: whole,
  place: whole,
  time: z.optional(whole),
  score: whole,
  gaveUp: z.boolean(),
  tooFast: z.boolean(),
});

/** The game's own parsers check `settings` and `board`. */
export const Replay = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal([1, 2, REPLAY_VERSION]),
  id,
  game: z.enum(GAMES),
  rulesVersion: whole,
  kind: z.enum(ROOM_KINDS),
  endedAt: upTo(8.64e15),
  isVoid: z.optional(z.literal(true)),
  seed: z.optional(Seed),
  settings: z.custom<BoardSettings>(),
  rules: RulesSchema,
  timeLimit: whole as z.ZodMiniType<Millis>,
  seats: z.array(ReplaySeat).check(z.minLength(1), z.maxLength(MAX_RACERS)),
  board: z.custom<GameBoard>(),
  events: z.array(EventSchema),
});

export type Replay = z.infer<typeof Replay>;

/** A replay whose events can be made one by one, as they are needed. */
export type LazyReplay = Omit<Replay, "events"> & { events: Iterable<RaceEvent> };

/** The part of a replay that playback needs. A solo game has only this part. */
export type Recording = Pick<Replay, "id" | "game" | "settings" | "rules" | "timeLimit" | "board" | "events"> & {
  seats: Pick<Replay["seats"][number], "name" | "colour" | "bot" | "isBotAccount" | "ghost" | "team" | "startsAt">[];
};

/** Whether a seat can be raced as a ghost. It cannot if the other racers could change its board. */
export function hasGhosts({ game, rulesVersion, rules }: LazyReplay): boolean {
  return !MODES[rules.mode].sharesBoard && rules.items !== "catch-up" && rulesVersion === PUZZLES[game].rulesVersion;
}

export function setupOf({ game, rules, seats, board, timeLimit }: Recording): Setup {
  return { game, rules, seats: seats.map(({ team, startsAt }) => ({ team, startsAt })), board, timeLimit };
}

export function cardOf(replay: Recording): RaceCard {
  const entrants = replay.seats.map(({ name, colour, bot, isBotAccount, ghost }, index) => ({
    member: String(index + 1),
    name,
    colour,
    ...(bot && { bot }),
    ...(isBotAccount && { isBotAccount }),
    ...(ghost && { ghost }),
  }));
  return { id: replay.id, board: replay.settings, entrants };
}
