import type { Result, RoomFormatName } from "@tilerace/engine";
import type { Person } from "../person.ts";

/** A room's contest, as its match page knows it. */
export interface MatchRecord {
  contest: string;
  format: RoomFormatName;
  rounds: number;
  /** It is stored only with an owner, with whose data it is erased. */
  title?: { text: string; owner: Person };
  /** Strangers may see the title. */
  isPublic: boolean;
}

/** What a race adds to its room's match page. */
export interface MatchRace extends MatchRecord {
  /** By seat. */
  members: string[];
  /** The room leaves it out of its points, as when a teacher tries a board alone. */
  isWarmUp: boolean;
  /** Strangers may be sent its `saved` message, which must then have the public page's id. */
  mayHaveStrangers: boolean;
}

/** A row of `match_games` holds this as JSON. Its entrants are seats. */
export interface GameResult extends Result, Pick<MatchRace, "members" | "isWarmUp"> {
  /** By seat, in a race between teams. */
  teams?: number[];
}
