import { FORMAT_NAMES, SIDES, type BoardAttempt, type Mark, type Match, type TeamPoints } from "@tilerace/engine";
import * as z from "zod/mini";
import { message, participantCommands, RACE_CONTROLS } from "./client-messages.ts";
import { PairSchema } from "./deck-schemas.ts";
import { MAX_CO_HOSTS, MAX_ENTRANTS } from "./limits.ts";
import { ContestSummary } from "./records.ts";
import { doc, flag, instant, millis, opaque } from "./schema-parts.ts";
import { SettingsChange, upTo, type RoomSettings } from "./settings.ts";

const entrant = upTo(2 * MAX_ENTRANTS + MAX_CO_HOSTS);

/** A command from a tournament's owner or a co-host. */
export const Control = z.discriminatedUnion("type", [
  ...RACE_CONTROLS,
  message("start", {}),
  /** Ends the tournament, with the standings as they are. */
  message("finish", {}),
  /**
   * Moves homework's deadline to this date, for all or for one `entrant`, and reopens it if it is over. An entrant has
   * the later of their own and everyone's.
   */
  message("deadline", { at: z.int(), entrant: z.optional(entrant) }),
  /** Lets one entrant play homework's boards again, until `at`. Without it, one whose deadline has passed gets a week. */
  message("another-try", { entrant, at: z.optional(z.int()) }),
  /** Whether homework has points and places. It can be switched at any time. */
  message("rank", { ranked: z.boolean() }),
  message("configure", { settings: SettingsChange }),
  ...participantCommands({ entrant }),
  /** For the owner alone. The co-hosts lose their controls, and their link stops working. */
  message("dismiss-co-hosts", {}),
]);

export type Control = z.infer<typeof Control>;

export const TournamentPhase = z.enum(["waiting", "running", "over"]);
export type TournamentPhase = z.infer<typeof TournamentPhase>;

/** How one entrant has done on homework. Their accuracy is `correct` out of `correct` and `mistakes`. */
export const HomeworkMark = z.object({
  status: z.enum(["not-started", "part-done", "done"]),
  boards: doc("How many boards they have cleared. They are done when that is all of them.", z.int()),
  boardsLeft: doc("How many they can still play in this try. One that was given up or timed out is not.", z.int()),
  correct: doc("On a deck: right answers, without those that were forced", z.int()),
  mistakes: z.int(),
  deadline: doc("Their own, if it is later than everyone's", z.optional(instant)),
  tries: doc("How many tries they have been given, if more than one", z.optional(z.int())),
});
export type HomeworkMark = z.infer<typeof HomeworkMark>;

export const EntrantView = z.object({
  entrant: doc("The entrant's number, in the order of arrival", z.int()),
  name: z.string(),
  avatar: z.optional(z.int()),
  team: z.optional(z.int()),
  place: z.int(),
  points: z.number(),
  races: doc("How many results the entrant has", z.int()),
  gained: doc("The points that their latest result added", z.optional(z.number())),
  isOut: flag,
  hasLeft: flag,
  muted: flag,
  coHost: flag,
  typedName: doc("For the owner and co-hosts: the name that was typed, if `name` differs", z.optional(z.string())),
  isHere: doc("In a class: their page is open. In homework, only for the teachers.", flag),
  isAbsent: doc("In a class's lesson that has started: they have been in no race.", flag),
  homework: doc("In a challenge, for the entrant and for whoever is in charge", z.optional(HomeworkMark)),
});
export type EntrantView = z.infer<typeof EntrantView>;

/** One racer in a heat that is under way. */
export const Lane = z.object({
  entrant: z.int(),
  room: z.string(),
  seat: z.int(),
  isPending: doc("The racer is done, but the place can still change, so a page does not show it.", flag),
  place: doc("Among all who are racing", z.int()),
  progress: z.number(),
  score: z.number(),
  time: z.optional(millis),
  gaveUp: z.boolean(),
});
export type Lane = z.infer<typeof Lane>;

const teams = z.array(opaque<TeamPoints>("The engine's `TeamPoints`: `{ team, place, points, size, isWins? }`"));
const match = opaque<Match>("The engine's `Match`: `{ round, sides, wins, isBye, winner? }`");
const mark = opaque<Mark>("The engine's `Mark`, which is what one round was worth: `{ round, place, points, run? }`");

export const TournamentView = z.object({
  id: doc("For the owner and co-hosts: its id under `contests/`", z.optional(z.string())),
  format: z.enum(FORMAT_NAMES),
  title: z.string(),
  class: doc("The class that it was set for", z.optional(z.object({ id: z.string(), name: z.string() }))),
  isUnranked: doc("Homework in which an entrant sees only their own mark. Every place is 1, with no points.", flag),
  isByNeed: doc("Its boards have the class's weakest pairs.", flag),
  phase: doc("For an entrant, homework is over at their own deadline.", TournamentPhase),
  isClosed: doc("It has been over for a while, and is shown from its stored results.", flag),
  settings: z.optional(
    opaque<RoomSettings>("A room's settings. Absent once it has closed, unless the caller can still change it."),
  ),
  rounds: z.int(),
  played: doc("In the format `rounds`: how many rounds have results", z.int()),
  heats: doc("How many heats are gathering or racing", z.int()),
  isPaused: z.boolean(),
  timeLeft: doc("For an arena or a challenge. Before the start, it is the whole length.", z.optional(millis)),
  deadline: doc("For a challenge that has started: the caller's own. A pause does not move it.", z.optional(instant)),
  entrants: z.int(),
  standings: doc("Best first. With `?top=N`, only the first N.", z.array(EntrantView)),
  teams,
  teamCount: doc("How many teams there are to choose from, if the rules have teams", z.int()),
  isRemoved: doc("The caller has been removed.", flag),
  me: doc("The caller, if they are an entrant", z.optional(z.extend(EntrantView, { isNameFixed: z.boolean() }))),
  room: doc("The code of the room in which the caller is due to race", z.optional(z.string())),
  isRacing: doc("The race in that room is under way.", flag),
  role: z.optional(z.enum(["owner", "co-host"])),
  coHostKey: doc("For the owner: the key in a co-host's link", z.optional(z.string())),
  coHosts: z.optional(z.int()),
  viewers: doc("How many are watching its broadcast", z.optional(z.int())),
  lanes: doc(
    "With `?live`: everyone who is racing, best first. With a delay, only for whoever is in charge and not racing.",
    z.optional(z.array(Lane)),
  ),
  bracket: doc("With `?live`: a knockout's matches, by round", z.optional(z.array(z.array(match)))),
});
export type TournamentView = z.infer<typeof TournamentView>;

const mistakes = z.object({ pair: PairSchema, count: z.int(), entrants: z.array(z.int()) });

export const MissedPair = z.extend(mistakes, {
  mixUps: doc(
    "The sides of other pairs that were mistaken for one of its own, most often first. Older results have none.",
    z.optional(z.array(z.extend(mistakes, { side: z.enum(SIDES) }))),
  ),
});
export type MissedPair = z.infer<typeof MissedPair>;

const attempts = doc(
  "In homework: every board that they played, in order, also those that count no more",
  z.optional(z.array(opaque<BoardAttempt>("The engine's `BoardAttempt`: `{ round, try, run }`"))),
);

export const ContestResults = z.extend(z.omit(ContestSummary, { entrants: true }), {
  class: TournamentView.shape.class,
  isUnranked: TournamentView.shape.isUnranked,
  deadline: doc("Homework's deadline for everyone", z.optional(instant)),
  isOver: z.boolean(),
  length: doc("How many rounds or boards it was set to have, or the wins that take a series", z.int()),
  played: doc("How many rounds anybody has a result in", z.int()),
  rounds: doc("How many rounds it lists: those that were played, or all of homework's boards", z.int()),
  entrants: doc(
    "Best first, with at most one mark a round. Unranked homework has them in the order of the class, or of arrival.",
    z.array(z.extend(EntrantView, { marks: z.array(mark), attempts })),
  ),
  teams,
  missed: doc("On a deck: the pairs that were got wrong, most often first", z.array(MissedPair)),
  match: doc("The id of its match page. Homework has none.", z.optional(z.string())),
});
export type ContestResults = z.infer<typeof ContestResults>;
