import type { BoardSettings, ContestFormatName, Game, Millis, Race, RaceEvent, Strength, Tile } from "@tilerace/engine";
import type { Emote } from "./client-messages.ts";
import type { Day } from "./clock.ts";
import type { RatingChange, Unrated } from "./records.ts";
import type { Dismissal, MessageRefusal } from "./refusals.ts";

/** Who sits in a seat of a race. */
export interface Entrant {
  member: string;
  name: string;
  colour: number;
  avatar?: number;
  bot?: Strength;
  isBotAccount?: true;
  ghost?: true;
}

/** What a race is for, and the score before it. */
export interface Stakes {
  format: ContestFormatName;
  /** From 0. In a series it counts the races, and in a knockout the bracket's rounds. */
  round: number;
  /** How many rounds there are, if that is fixed. */
  rounds?: number;
  /** By seat: wins, or else points. */
  score: number[];
  /** The wins that take a series or a knockout's match. */
  needed?: number;
}

/** The fixed facts about a race that the engine's setup does not hold. */
export interface RaceCard<G extends Game = Game> {
  id: string;
  board: BoardSettings<G>;
  /** By seat. */
  entrants: Entrant[];
  stakes?: Stakes;
  isRated?: true;
}

export interface ChatLine {
  id: number;
  member: string;
  name: string;
  text: string;
}

/** What saving a race changed for one seat. */
interface SavedSeat {
  player?: string;
  rating?: RatingChange;
  /** Set beside a `rating` that is still provisional. */
  isProvisional?: true;
  /** Both racers of a duel gave up, and this one did so last, which counts as a win. */
  hasOutlasted?: true;
  /** Why the race has no `rating`, if it was to be rated or is void. */
  unrated?: Unrated;
  /** The run is the player's new best time for this game and size. */
  best: boolean;
  /** The best time that it has beaten, unless it is their first. */
  formerBest?: Millis;
  /** The run was faster than any person could play, so it counts for nothing. */
  tooFast: boolean;
}

export interface Saved {
  /** By seat. */
  seats: SavedSeat[];
  /** `rank` and `streak` are present for a first attempt that made it onto the day's leaderboard. */
  daily?: { day: Day; first: boolean; rank?: number; streak?: number; finishers: number };
  /** The id of the match page that has this race. */
  match?: string;
}

export type ServerMessage =
  /** `release` names the server's build. `race` is the id of the race that this member is about to be shown, if any. */
  | { type: "welcome"; member: string; version: number; release?: string; race?: string }
  | { type: "dismissed"; reason: Dismissal }
  /** `n` is there when the refusal is of one action, and `request` when the message had one. */
  | { type: "refused"; reason: MessageRefusal; n?: number; request?: number }
  /** The message with this `request` has been carried out. */
  | { type: "accepted"; request: number }
  /** Answer with a pong at once. `roundTrip` is the smallest so far, and `at` is the race's clock. */
  | { type: "ping"; id: number; roundTrip: Millis; at?: Millis }
  /** The answer to a nudge. */
  | { type: "alive"; at?: Millis }
  /**
   * `remaining` is a duration, because the two clocks differ. `restarts` counts the race's outages. After one, `played`
   * is the number of the racer's last action that the server has. A `paused` countdown stands still until another
   * follows. `faces` lists the board's faces, so that a page can preload their pictures.
   */
  | {
      type: "countdown";
      card: RaceCard;
      remaining: Millis;
      restarts: number;
      played?: number;
      paused?: true;
      faces?: number[];
    }
  /** The race has been stopped, and has no result. */
  | { type: "stopped"; race: string }
  | { type: "snapshot"; card: RaceCard; race: Race; at: Millis; restarts: number }
  | { type: "events"; events: RaceEvent[] }
  /** An action that had been played already. */
  | { type: "acknowledged"; n: number }
  /** No finish before `until` can still arrive. The race ends once the `awaited` seats are back or time out. */
  | { type: "settled"; until: Millis; awaited: number[]; offline: number[] }
  /** The seed of a daily board is withheld, and is empty. The `dropped` seats were still offline at the end. */
  | { type: "result"; race: string; seed: string; dropped: number[] }
  /** The result is in the database, and the race's id is now its replay's. */
  | { type: "saved"; race: string; saved: Saved }
  | { type: "selected"; seat: number; tile: Tile }
  /** `erased` gives, by member, the id up to which their lines are to be taken off the page. */
  | { type: "chat"; lines: ChatLine[]; erased?: Record<string, number> }
  /** The room's deck was deleted. The room goes on with the pairs that it has. */
  | { type: "deck-deleted"; deck: string }
  | { type: "emoted"; member: string; name: string; emote: Emote };
