import {
  FORMAT_NAMES,
  type FormatName,
  type Mark,
  type Match,
  type Millis,
  type Pair,
  type TeamPoints,
} from "@tilerace/engine";
import * as z from "zod/mini";
import { Avatar } from "./avatar.ts";
import { message, participantCommands, RACE_CONTROLS } from "./client-messages.ts";
import { MAX_CHALLENGE_MINUTES, MAX_TITLE_LENGTH, MAX_CO_HOSTS, MAX_ENTRANTS, TEAM_COUNT } from "./limits.ts";
import type { ContestSummary, Instant } from "./records.ts";
import { SettingsChange, upTo, type RoomSettings } from "./settings.ts";
import { textLine, Name } from "./text.ts";

/** How long each format can be. In a knockout, `rounds` is the most races in a match. */
export const TOURNAMENT_LENGTHS: Record<
  FormatName,
  Partial<Record<"rounds" | "minutes", { usual: number; most: number }>>
> = {
  rounds: { rounds: { usual: 3, most: 20 } },
  knockout: { rounds: { usual: 1, most: 17 } },
  arena: { minutes: { usual: 10, most: 180 } },
  challenge: { rounds: { usual: 3, most: 20 }, minutes: { usual: 24 * 60, most: MAX_CHALLENGE_MINUTES } },
};

/** POST api/tournaments */
export const OpenTournamentRequest = z.strictObject({
  format: z.enum(FORMAT_NAMES),
  settings: z.optional(SettingsChange),
  rounds: z.optional(z.int()),
  minutes: z.optional(z.number()),
  /** How many teams there are, if the rules have any. */
  teams: z.optional(z.int().check(z.gte(2), z.lte(TEAM_COUNT))),
  title: z.optional(textLine(MAX_TITLE_LENGTH)),
});

export type OpenTournamentRequest = z.input<typeof OpenTournamentRequest>;

/** POST api/tournaments/CODE/join. For an entrant who is in already, it changes their name, avatar or team. */
export const EnterRequest = z.strictObject({
  name: Name,
  avatar: z.optional(Avatar),
  team: z.optional(upTo(TEAM_COUNT - 1)),
});

export type EnterRequest = z.input<typeof EnterRequest>;

/** POST api/tournaments/CODE/co-host */
export const CoHostRequest = z.strictObject({ key: z.string() });

const entrant = upTo(2 * MAX_ENTRANTS + MAX_CO_HOSTS);

/** POST api/tournaments/CODE/control, for the owner and the co-hosts. */
export const Control = z.discriminatedUnion("type", [
  ...RACE_CONTROLS,
  message("start", {}),
  /** Ends the tournament, with the standings as they are. */
  message("finish", {}),
  /** Moves homework's deadline to this date, and reopens it if it is over. */
  message("deadline", { at: z.int() }),
  message("configure", { settings: SettingsChange }),
  ...participantCommands({ entrant }),
  /** For the owner alone. The co-hosts lose their controls, and their link stops working. */
  message("dismiss-co-hosts", {}),
]);

export type Control = z.infer<typeof Control>;

export type TournamentPhase = "waiting" | "running" | "over";

export interface EntrantView {
  /** Their number, in the order of arrival. */
  entrant: number;
  name: string;
  avatar?: number;
  team?: number;
  place: number;
  points: number;
  /** How many results they have. */
  races: number;
  /** What their latest result added. */
  gained?: number;
  isOut?: true;
  hasLeft?: true;
  muted?: true;
  coHost?: true;
  /** What they typed, where `name` is another. Only those in charge are told. */
  typedName?: string;
}

/** One racer in a heat that is on. */
export interface Lane {
  entrant: number;
  room: string;
  seat: number;
  /** They are done, but their place can still change, so a page does not show it. */
  isPending?: true;
  /** Among all who are racing. */
  place: number;
  progress: number;
  score: number;
  time?: Millis;
  gaveUp: boolean;
}

/** GET api/tournaments/CODE */
export interface TournamentView {
  /** Its report's. Only those in charge are told. */
  id?: string;
  format: FormatName;
  title: string;
  phase: TournamentPhase;
  /** It has been over for a while, and is shown from its record. */
  isClosed?: true;
  /** Missing once it has closed, except for those in charge while they can still change it. */
  settings?: RoomSettings;
  rounds: number;
  /** In `rounds`, how many have results. */
  played: number;
  /** How many heats are gathering or racing. */
  heats: number;
  isPaused: boolean;
  /** Of an arena or a challenge. Before the start, it is the whole length. */
  timeLeft?: Millis;
  /** Of a challenge, once it has started. A pause does not move it. */
  deadline?: Instant;
  entrants: number;
  /** Best first. With `?top=N`, only the first so many. */
  standings: EntrantView[];
  teams: TeamPoints[];
  /** How many teams there are to choose from, while the rules have any. */
  teamCount: number;
  /** The caller has been removed. */
  isRemoved?: true;
  /** The caller, if they are an entrant. */
  me?: EntrantView & { isNameFixed: boolean };
  /** Where the caller is due to race. */
  room?: string;
  /** The race in that room is on. */
  isRacing?: true;
  role?: "owner" | "co-host";
  /** For the owner: what a co-host's link carries. */
  coHostKey?: string;
  coHosts?: number;
  /** With `?live`: everyone who is racing, best first, and a knockout's bracket. */
  lanes?: Lane[];
  bracket?: Match[][];
}

/** GET api/contests/ID */
export interface ContestResults extends Omit<ContestSummary, "entrants"> {
  isOver: boolean;
  /** How many rounds or boards it was set to have, or the wins that take a series. */
  length: number;
  /** How many rounds anybody has a result in. */
  played: number;
  /** How many rounds it lists: those that were played, or all of homework's boards. */
  rounds: number;
  /** Best first. An entrant has at most one mark for each round. */
  entrants: (EntrantView & { marks: Mark[] })[];
  teams: TeamPoints[];
  /** On a deck: the pairs that were got wrong, most often first. */
  missed: MissedPair[];
}

export interface MissedPair {
  pair: Pair;
  count: number;
  entrants: number[];
  /** The other pairs' sides that were taken for one of its own, most often first. Earlier releases kept none. */
  mixUps?: { pair: Pair; side: "a" | "b"; count: number; entrants: number[] }[];
}
