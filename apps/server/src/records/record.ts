import type { Game, BoardSettings, Millis, Race, RaceEvent, Strength } from "@tilerace/engine";
import type { Day, Instant, RoomKind } from "@tilerace/protocol";
import type { Person } from "../person.ts";
import type { ContestRace } from "../contests/contest.ts";
import type { MatchRace } from "../matches/record.ts";

/** A seat is bound to its person when the race is drawn. */
export interface SeatRecord {
  /** A bot or a ghost has none. */
  person?: Person;
  /** The public id of the player whose run a ghost repeats. */
  ghostOf?: string;
  name: string;
  /** The name is the room's, and not the player's own. */
  alias?: true;
  colour: number;
  bot?: Strength;
  ghost?: true;
}

export interface Daily {
  day: Day;
  endsAt: Instant;
}

/** A finished race, as plain JSON data. `race` is the fold of `log`. */
export interface RaceRecord {
  id: string;
  kind: RoomKind;
  settings: BoardSettings;
  seed: string;
  /** The seed was drawn for this race alone. */
  isFreshBoard: boolean;
  isPublic: boolean;
  /** Both agreed to it in a challenge. A quick match is rated without it. */
  isRated?: boolean;
  daily?: Daily;
  contest?: ContestRace;
  match?: MatchRace;
  /** The id of the homework whose board it was. */
  homework?: string;
  /** The id of the tournament whose heat or homework it was. */
  tournament?: string;
  /** How far its audience is behind, and who is in charge of its room. */
  delay?: { length: Millis; hosts: Person[] };
  isInListedTournament?: boolean;
  /** Its tournament is a class's. */
  isForClass?: boolean;
  seats: SeatRecord[];
  race: Race;
  log: RaceEvent[];
}

/** When a delayed race's audience has seen it end. */
export function delayEndOf({ delay }: RaceRecord, endedAt: Instant): Instant | null {
  return delay ? endedAt + delay.length : null;
}

/** A daily board has been shown to a player. */
export interface Attempt extends Daily {
  race: string;
  game: Game;
  person: Person;
  name: string;
}
