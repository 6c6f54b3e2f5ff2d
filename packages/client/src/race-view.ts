import type { Action, Effect, Millis, Race, RaceEvent, EventResult } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { Emitter } from "nanoevents";

export interface RaceViewEvents {
  /** An event to animate and sound. It is emitted once: for the racer's own action, before the server confirms it. */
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
  /** No finish with an earlier time can still arrive. Absent in solo play. */
  readonly settledUntil?: Millis;
  /** The seats that are still racing, and whose connection is down. */
  readonly offline?: number[];
  /** The race's clock. */
  now(): Millis;
  /** The race time at which an action made now would reach the server. */
  arrival?(): Millis;
  /** Plays the action locally at once. It is sent to the server only if that succeeds. */
  act(action: Action): EventResult;
}

/** With no server, an action arrives at once. */
export function arrivalIn(view: RaceView): Millis {
  return view.arrival?.() ?? view.now();
}
