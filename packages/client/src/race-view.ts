import type { Action, Effect, Millis, Race, RaceEvent, EventResult } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { Emitter } from "nanoevents";

export interface RaceViewEvents {
  /** Something that can be seen and heard. It is told once, and a racer's own action is told before it is confirmed. */
  happened(event: RaceEvent, effects: Effect[]): void;
  changed(): void;
}

/** A race as a screen needs it, whether it is live, solo or played back. */
export interface RaceView {
  readonly card: RaceCard;
  readonly race: Race;
  /** Undefined for a spectator. */
  readonly seat: number | undefined;
  readonly events: Emitter<RaceViewEvents>;
  /** No finish with an earlier time can still turn up. A race of one has no need of it. */
  readonly settledUntil?: Millis;
  /** The seats that are still racing, and whose connection is down. */
  readonly offline?: number[];
  /** The race's clock. */
  now(): Millis;
  /** The time that an action made now would count at, if that is later. */
  arrival?(): Millis;
  /** Plays at once. A refusal here never reaches the server. */
  act(action: Action): EventResult;
}
