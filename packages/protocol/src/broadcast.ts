import type { ContestFormatName, Match, Millis, RaceEvent, Setup } from "@tilerace/engine";
import * as z from "zod/mini";
import { message } from "./client-messages.ts";
import type { ContestView, MemberStanding } from "./contest.ts";
import { doc, flag, millis, opaque } from "./schema-parts.ts";
import type { Entrant, RaceCard } from "./server-messages.ts";
import { upTo, type RoomSettings } from "./settings.ts";

/** A piece is cached, so it has no names. The notes give them, by `member`. */
export type Nameless<Named> = Omit<Named, "name" | "avatar">;

/** The standings of a room's contest or of a tournament, whose `member` is an entrant's number. */
export interface Scoreboard<Row = MemberStanding> extends Omit<ContestView, "format" | "isByTeams" | "standings"> {
  format: ContestFormatName;
  standings: Row[];
  /** A knockout's last rounds, once the earlier ones are over. */
  bracket?: Match[][];
}

/** What a broadcast shows around its races. */
export interface Programme {
  next: Pick<RoomSettings, "game" | "board" | "rules" | "series" | "party">;
  /** Who has a seat for the next race. */
  racers: Nameless<Entrant>[];
  scoreboard?: Scoreboard<Nameless<MemberStanding>>;
}

export interface NamelessCard extends Omit<RaceCard, "entrants"> {
  entrants: Nameless<Entrant>[];
}

/** Where a race stands at the end of a piece. */
export interface RaceStatus {
  /** A race also has a countdown when it goes on after a pause or an outage. */
  phase: "countdown" | "racing" | "paused" | "over";
  /** The race's clock. */
  at: Millis;
  startsIn?: Millis;
  /** As in the socket's `settled` message. */
  settled?: { until: Millis; awaited: number[]; offline: number[] };
  /** The race's id is now its replay's. */
  isSaved?: true;
  /** Once it is over: the seats that were offline at its end, if any were. */
  dropped?: number[];
}

/** What is new about one race. Its `card` comes once, and so does its `setup`, when the boards may be shown. */
export interface RaceUpdate extends RaceStatus {
  id: string;
  card?: NamelessCard;
  setup?: Setup;
  events: RaceEvent[];
}

/** One second of a broadcast. A snapshot is a piece that repeats all that came before. */
export const Piece = z.object({
  races: doc("Those on air, the main one first", z.array(opaque<RaceUpdate>("A `RaceUpdate`: a race's new events"))),
  programme: z.optional(opaque<Programme>("A `Programme`: the next race and the standings, if they have changed")),
  viewers: z.int(),
  sample: doc("A viewer whose ticket is below this reports to `count`.", z.number()),
  notes: doc("The number of the latest notes", z.int()),
  chat: doc("The number of the latest chat", z.int()),
});
export type Piece = z.infer<typeof Piece>;

const Shot = z.strictObject({
  race: z.string().check(z.maxLength(40)),
  seats: doc("With none, the director picks among this race's boards.", z.array(upTo(31)).check(z.maxLength(2))),
});
export type Shot = z.infer<typeof Shot>;

/** The part of a broadcast that can change for the past too. It is not delayed. */
export const BroadcastNotes = z.object({
  title: z.string(),
  names: z.record(z.string(), z.object({ name: z.string(), avatar: z.optional(z.int()) })),
  match: doc("The id of its match page", z.optional(z.string())),
  shot: doc("What the commentator has chosen", z.optional(Shot)),
  showsPairs: z.boolean(),
  hasFreeSeat: z.boolean(),
  hasChat: z.boolean(),
  slowMode: doc("Seconds", z.int()),
  racing: doc("The tags of those who are racing now. Their pages hide the chat.", z.array(z.string())),
});
export type BroadcastNotes = z.infer<typeof BroadcastNotes>;

export const AudienceLine = z.object({ id: z.int(), name: z.string(), text: z.string(), isInCharge: flag });
export type AudienceLine = z.infer<typeof AudienceLine>;

/** What a viewer needs to follow a broadcast. */
export const Tuning = z.object({
  tape: doc("Names this run of pieces. It changes at a restart, and with the delay.", z.string()),
  latest: doc("The number of the newest piece", z.int()),
  age: doc("How long ago that was published", millis),
  delay: doc("Seconds", z.int()),
  pass: doc("Send it when tuning in again, to get back into a room that has been locked since.", z.string()),
  tags: doc("The caller's, to look for in the notes' `racing`", z.array(z.string())),
  isInCharge: z.boolean(),
  isTournament: z.boolean(),
});
export type Tuning = z.infer<typeof Tuning>;

export const BroadcastControl = z.discriminatedUnion("type", [
  /** Without a shot, the director takes over again. */
  message("steer", { shot: z.optional(Shot) }),
  /** Silences whoever wrote this line of the audience's chat, and erases all their lines. */
  message("mute", { line: z.int() }),
]);
export type BroadcastControl = z.infer<typeof BroadcastControl>;
