import type { ContestFormatName, Deck, Game, Millis, ModeName, Size, Strength } from "@tilerace/engine";
import type { Phase, RoomKind } from "./room-view.ts";
import type { HistoryEntry } from "./solo-history.ts";

/** Milliseconds since 1970, as `Date.now()` gives them. */
export type Instant = number;

/** A date in the server's time zone, such as 2027-01-31. */
export type Day = string;

export function daysAfter(day: Day, count: number): Day {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

export interface PlayerTag {
  id: string;
  /** Empty until they have given one. */
  name: string;
}

export interface RatingChange {
  before: number;
  after: number;
}

/** What saving a race did for one seat. */
export interface SavedSeat {
  player?: string;
  rating?: RatingChange;
  /** The run is the player's new best time for this game and size. */
  best: boolean;
  /** Faster than any person could play, so it counts for nothing. */
  tooFast: boolean;
}

export interface Saved {
  /** By seat. */
  seats: SavedSeat[];
  /** `rank` and `streak` are there for a first attempt that made it onto the day's leaderboard. */
  daily?: { day: Day; first: boolean; rank?: number; streak?: number; finishers: number };
}

export interface RacerSummary {
  /** Empty for a player who has deleted their data. */
  name: string;
  player?: string;
  colour: number;
  bot?: Strength;
  ghost?: true;
  place: number;
  time?: Millis;
  score: number;
  gaveUp: boolean;
  tooFast: boolean;
  rating?: RatingChange;
}

export interface RaceSummary {
  /** Its replay's id too. */
  id: string;
  game: Game;
  mode: ModeName;
  kind: RoomKind;
  size: Size;
  endedAt: Instant;
  /** By seat. */
  racers: RacerSummary[];
}

/** Newest first. */
export interface HistoryPage {
  races: RaceSummary[];
  /** Pass it as `before` for the next page. */
  next?: string;
}

/** A tournament, or a room's contest, as whoever ran it finds it afterwards. */
export interface ContestSummary {
  id: string;
  code: string;
  format: ContestFormatName;
  title: string;
  game: Game;
  createdAt: Instant;
  entrants: number;
}

/** Newest first. */
export interface ContestPage {
  contests: ContestSummary[];
  /** Pass it as `before` for the next page. */
  next?: string;
}

export interface BestTime {
  game: Game;
  size: Size;
  time: Millis;
  at: Instant;
  /** Missing where the asker may not see the race. */
  replay?: string;
}

export interface Profile extends PlayerTag {
  isMe: boolean;
  since: Instant;
  /** Only the games that they are rated in. `history` is the latest stretch, oldest first. */
  ratings: { game: Game; rating: number; races: number; history: { at: Instant; rating: number }[] }[];
  bestTimes: BestTime[];
  /** Most often met first. */
  rivals: { rival: PlayerTag; wins: number; losses: number; draws: number }[];
}

export interface Me extends PlayerTag {
  /** Missing until one of their devices has sent it. */
  avatar?: number;
  hasRecoveryKey: boolean;
  /** The ids of their uploads. */
  pictures: string[];
}

/** All that the server keeps about a player. */
export interface PlayerData {
  profile: Profile;
  avatar?: number;
  /** The names that the operator has taken away. */
  struckNames: string[];
  /** How they are listed in each contest that they took part in. */
  entries: { contest: string; name: string; ownName?: string; team?: number; isCoHost?: boolean }[];
  /** Their solves, solo records and deck practice. */
  soloHistory: HistoryEntry[];
  races: RaceSummary[];
  dailyAttempts: { day: Day; game: Game; time?: Millis }[];
  /** Their stars, by level. */
  journey: number[];
  decks: Deck[];
  /** The contests that they ran, without the other entrants. */
  occasions: ContestSummary[];
  pictures: { id: string; dataUrl: string }[];
}

/** Equal ratings and equal times share a rank. */
export interface RatingRow {
  rank: number;
  player: PlayerTag;
  rating: number;
  races: number;
}

export interface TimeRow {
  rank: number;
  player: PlayerTag;
  time: Millis;
  /** Missing for a race that is private, or still hidden. */
  replay?: string;
}

export interface Leaderboards {
  ratings: RatingRow[];
  /** The size of board that `times` is for. */
  size: Size;
  times: TimeRow[];
}

export interface DailyBoard {
  game: Game;
  day: Day;
  endsAt: Instant;
  /** Told once the day is over, if anyone played. */
  seed?: string;
  finishers: number;
  times: TimeRow[];
  /** The days in a row on which the asker has cleared this game's board. Today does not break it until it is over. */
  streak: number;
  /** The asker's first attempt. It has no time if it was not finished, or does not count. */
  mine?: {
    replay?: string;
    time?: Millis;
    rank?: number;
    /** The code of its room, while its race is still on. */
    room?: string;
  };
}

export interface LiveRoom {
  code: string;
  kind: RoomKind;
  game: Game;
  mode: ModeName;
  size: Size;
  phase: Phase;
  racers: string[];
  spectators: number;
}

export interface WatchList {
  /** Races under way first, then the most watched. */
  rooms: LiveRoom[];
  replays: RaceSummary[];
}

/** The better of two lists of the Journey's stars, level by level. */
export function bestStars(one: number[], other: number[]): number[] {
  const longer = one.length > other.length ? one : other;
  return longer.map((_, level) => Math.max(one[level] ?? 0, other[level] ?? 0));
}
