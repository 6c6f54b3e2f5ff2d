import { FORMAT_NAMES, STRENGTHS } from "@tilerace/engine";
import * as z from "zod/mini";
import { KeptAnswer } from "./answers.ts";
import { Credential } from "./credentials.ts";
import { DeckSchema } from "./deck-replies.ts";
import { PHASES, ROOM_KINDS } from "./room-view.ts";
import { day, doc, flag, game, instant, millis, mode, nextPage, size } from "./schema-parts.ts";
import { SettingsChange } from "./settings.ts";
import { HistoryEntry } from "./solo-history.ts";

const isBotAccount = doc("A program that has declared itself", flag);

const isVoid = doc("The operator has voided the race, so it counts for nothing.", flag);
const isProvisional = doc("The rating rests on too few races, or on too few rivals.", flag);

export const PlayerTag = z.object({
  id: z.string(),
  name: doc("Empty until the player has given one", z.string()),
  isBotAccount,
});
export type PlayerTag = z.infer<typeof PlayerTag>;

export const RatingChange = z.object({ before: z.number(), after: z.number() });
export type RatingChange = z.infer<typeof RatingChange>;

/**
 * Why a race left a rating alone: the operator voided it; it was between a bot account and a person; every finish was
 * too fast; the rival has never really played; this rival has moved the rating as far as one may; or the rival is
 * provisional, and the rating is too high to gain from one.
 */
export type Unrated = "void" | "bot" | "too-fast" | "idle-rival" | "same-rival" | "provisional-rival";

export const RacerSummary = z.object({
  name: doc("Empty for a player who has deleted their data", z.string()),
  player: z.optional(z.string()),
  colour: z.int(),
  bot: z.optional(z.enum(STRENGTHS)),
  isBotAccount,
  ghost: flag,
  place: z.int(),
  time: z.optional(millis),
  score: z.number(),
  gaveUp: z.boolean(),
  tooFast: z.boolean(),
  rating: z.optional(RatingChange),
});
export type RacerSummary = z.infer<typeof RacerSummary>;

export const RaceSummary = z.object({
  id: doc("Also the id of its replay", z.string()),
  game,
  mode,
  kind: z.enum(ROOM_KINDS),
  size,
  endedAt: instant,
  isVoid,
  racers: doc("By seat", z.array(RacerSummary)),
});
export type RaceSummary = z.infer<typeof RaceSummary>;

export const HistoryPage = z.object({ races: doc("Newest first", z.array(RaceSummary)), next: nextPage });
export type HistoryPage = z.infer<typeof HistoryPage>;

/** A tournament or a room's contest, as it is listed for whoever ran it. */
export const ContestSummary = z.object({
  id: z.string(),
  code: z.string(),
  format: z.enum([...FORMAT_NAMES, "room", "series", "party"]),
  title: z.string(),
  game,
  createdAt: instant,
  entrants: z.int(),
});
export type ContestSummary = z.infer<typeof ContestSummary>;

export const ContestPage = z.object({ contests: doc("Newest first", z.array(ContestSummary)), next: nextPage });
export type ContestPage = z.infer<typeof ContestPage>;

const replay = doc("The replay's id. Absent if the caller may not see the race.", z.optional(z.string()));

export const BestTime = z.object({ game, size, time: millis, at: instant, replay });
export type BestTime = z.infer<typeof BestTime>;

/** A quarter of a year, in UTC. */
export const Season = z.object({ year: z.int(), quarter: doc("1 to 4", z.int()), endsAt: instant });
export type Season = z.infer<typeof Season>;

const ratingHistory = doc("The latest changes, oldest first", z.array(z.object({ at: instant, rating: z.number() })));
const racesNeeded = doc("The qualifying races that a provisional rating still needs", z.optional(z.int()));
const rating = z.object({
  game,
  rating: z.number(),
  races: z.int(),
  isProvisional,
  racesNeeded,
  history: ratingHistory,
});
const rivalry = z.object({ rival: PlayerTag, wins: z.int(), losses: z.int(), draws: z.int() });

export const Profile = z.extend(PlayerTag, {
  isMe: z.boolean(),
  isOnline: doc("They are open to a challenge now. It is never set for a player who has not chosen that.", flag),
  isBlocked: doc("By the caller", flag),
  since: instant,
  ratings: doc("Only the games in which the player is rated", z.array(rating)),
  titles: doc("The seasons that the player won, newest first", z.array(z.object({ game, season: Season }))),
  bestTimes: z.array(BestTime),
  rivals: doc("Most often met first", z.array(rivalry)),
});
export type Profile = z.infer<typeof Profile>;

export const CurrentRating = z.object({ rating: z.number(), isProvisional: z.boolean() });
export type CurrentRating = z.infer<typeof CurrentRating>;

/** How two racers stand before a duel. */
export const Matchup = z.object({
  own: doc("Absent until the caller has a rating in the room's game", z.optional(CurrentRating)),
  rival: doc("The same, and absent too if the room hides who the rival is", z.optional(CurrentRating)),
  record: doc("The caller's duels with this rival", z.object({ wins: z.int(), losses: z.int(), draws: z.int() })),
  stakes: doc(
    "What a rated race that both really play would add to the caller's rating. Absent if the rival is hidden.",
    z.optional(z.object({ win: z.number(), loss: z.number() })),
  ),
});
export type Matchup = z.infer<typeof Matchup>;

export const Me = z.extend(PlayerTag, {
  avatar: doc("Absent until one of the player's devices has sent it", z.optional(z.int())),
  hasRecoveryKey: z.boolean(),
  isKept: doc("They have a personal link, a passkey or an account at the provider.", z.boolean()),
  isMember: doc("They may use what the operator keeps for those who have signed in.", z.boolean()),
  isOperator: z.boolean(),
  class: doc("For a pupil: the name of their class", z.optional(z.string())),
  pictures: doc("The ids of the player's uploads", z.array(z.string())),
});
export type Me = z.infer<typeof Me>;

const contestEntry = z.object({
  contest: z.string(),
  name: z.string(),
  ownName: z.optional(z.string()),
  team: z.optional(z.int()),
  isCoHost: z.optional(z.boolean()),
});

/** What voided races have given back to a player. */
export const Refund = z.object({
  game,
  races: doc("How many of the player's races were voided", z.int()),
  points: doc("What those had cost their rating in all, or 0", z.int()),
});
export type Refund = z.infer<typeof Refund>;

/** What one race did to a player's records. */
export const LedgerEntry = z.object({
  race: z.string(),
  game,
  size,
  endedAt: instant,
  place: z.int(),
  time: doc("Present if it could be a best time", z.optional(millis)),
  rival: z.optional(z.string()),
  outcome: doc("Present for a duel", z.optional(z.enum(["win", "draw", "loss"]))),
  points: doc("Present if it was rated", z.optional(z.int())),
  isVoid,
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

/** All that the server stores about a player. */
export const PlayerData = z.object({
  profile: Profile,
  avatar: z.optional(z.int()),
  isOpen: doc("The player has chosen to be shown as online.", z.boolean()),
  credentials: z.array(Credential),
  blocked: z.array(PlayerTag),
  challenges: doc(
    "Those that `GET challenges` lists as outgoing",
    z.array(z.object({ id: z.string(), settings: SettingsChange })),
  ),
  struckNames: doc("The names that the operator has taken away", z.array(z.string())),
  entries: doc("How the player is listed in each contest that they took part in", z.array(contestEntry)),
  answers: doc("What a pupil or a signed-in player answered on decks", z.array(KeptAnswer)),
  soloHistory: doc("Solves, solo records and deck practice", z.array(HistoryEntry)),
  races: z.array(RaceSummary),
  ledger: doc("What each race did to the player's records, which outlasts its replay", z.array(LedgerEntry)),
  refunds: z.array(Refund),
  dailyAttempts: z.array(z.object({ day, game, time: z.optional(millis) })),
  journey: doc("Stars, by level", z.array(z.int())),
  decks: z.array(DeckSchema),
  classes: doc(
    "Those that the player teaches, without their pupils",
    z.array(z.object({ id: z.string(), name: z.string(), pupils: z.int() })),
  ),
  matches: doc(
    "The matches in the player's rooms that have a title",
    z.array(z.object({ id: z.string(), title: z.string(), publicTitle: z.string(), createdAt: instant })),
  ),
  occasions: doc("The contests that the player ran, without the other entrants", z.array(ContestSummary)),
  pictures: z.array(z.object({ id: z.string(), dataUrl: z.string() })),
});
export type PlayerData = z.infer<typeof PlayerData>;

export const SoloHistoryPage = z.object({
  player: z.string(),
  restoredAt: doc("When the history was last restored from a backup, or 0", instant),
  entries: doc("The entries that changed after the requested revision", z.array(HistoryEntry)),
  revision: doc("The revision that this page reaches. There is another page until it equals `latest`.", z.int()),
  latest: z.int(),
  count: doc("The number of all the player's entries, including deleted solves", z.int()),
});
export type SoloHistoryPage = z.infer<typeof SoloHistoryPage>;

const rank = doc("Equal ratings and equal times share a rank.", z.int());

const RatingRow = z.object({ rank, player: PlayerTag, rating: z.number(), races: z.int(), isProvisional });

export const TimeRow = z.object({ rank, player: PlayerTag, time: millis, replay });
export type TimeRow = z.infer<typeof TimeRow>;

export const Leaderboards = z.object({
  ratings: doc("Of all time. Provisional ratings come last.", z.array(RatingRow)),
  size: doc("The size of board that `times` is for", size),
  times: z.array(TimeRow),
});
export type Leaderboards = z.infer<typeof Leaderboards>;

const LadderRow = z.extend(RatingRow, {
  rank: doc("Absent for a provisional rating", z.optional(z.int())),
  races: doc("In this season", z.int()),
});

export const Ladder = z.object({
  season: Season,
  rows: doc("Those with a rated race in this season. Provisional ratings come last.", z.array(LadderRow)),
  winners: doc("Newest first", z.array(z.object({ season: Season, player: PlayerTag, rating: z.number() }))),
  hasBots: doc("Whether any bot account is rated in this game", z.boolean()),
});
export type Ladder = z.infer<typeof Ladder>;

const dailyAttempt = z.object({
  replay,
  time: doc("Absent if the attempt was not finished, or does not count", z.optional(millis)),
  rank: z.optional(rank),
  room: doc("The code of its room, while the race is on", z.optional(z.string())),
});

export const DailyBoard = z.object({
  game,
  day,
  endsAt: instant,
  seed: doc("Present once the day is over, if anyone played", z.optional(z.string())),
  finishers: z.int(),
  times: z.array(TimeRow),
  streak: doc("Days in a row on which the caller cleared the board. Today breaks it only once it is over.", z.int()),
  mine: doc("The caller's first attempt", z.optional(dailyAttempt)),
});
export type DailyBoard = z.infer<typeof DailyBoard>;

export const LiveRoom = z.object({
  code: z.string(),
  kind: z.enum(ROOM_KINDS),
  game,
  mode,
  size,
  phase: z.enum(PHASES),
  racers: z.array(z.string()),
  spectators: z.int(),
  title: z.optional(z.string()),
  hasFreeSeat: flag,
  format: doc("For a tournament, whose `kind` is `heat`", z.optional(z.enum(FORMAT_NAMES))),
});
export type LiveRoom = z.infer<typeof LiveRoom>;

export const WatchList = z.object({
  rooms: doc("Races under way first, then the most watched", z.array(LiveRoom)),
  tournaments: z.array(LiveRoom),
  replays: z.array(RaceSummary),
});
export type WatchList = z.infer<typeof WatchList>;
