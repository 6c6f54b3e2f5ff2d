import type { Race, RaceEvent, BoardSettings, Strength } from "@tilerace/engine";
import type { Day, Instant, RoomKind, Saved } from "@tilerace/protocol";

export interface SeatRecord {
  /** The hash of a person's token. Which player that is, the store finds out when it can. */
  key?: string;
  /** The public id of the player whose run a ghost repeats. */
  ghostOf?: string;
  name: string;
  colour: number;
  bot?: Strength;
  ghost?: true;
}

/** All that is known of a race at its start signal. Plain JSON data. */
export interface RaceStart {
  id: string;
  kind: RoomKind;
  /** The game's own. */
  settings: BoardSettings;
  seed: string;
  /** The seed was drawn for this race alone. */
  isFreshBoard: boolean;
  isPublic: boolean;
  daily?: { day: Day; endsAt: Instant };
  seats: SeatRecord[];
  race: Race;
}

/** A finished race: `race` is now the fold of `log`. */
export interface RaceRecord extends RaceStart {
  log: RaceEvent[];
}

/** Where a match leaves what should last. No call fails, and none makes a race wait. */
export interface Store {
  named(key: string, name: string): void;
  started(start: RaceStart): void;
  /** Resolves once the result would survive a crash, however long that takes. */
  finished(record: RaceRecord): Promise<Saved>;
}
