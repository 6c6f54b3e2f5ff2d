import type { Millis } from "@tilerace/engine";
import { Alarm, IDLE_ROOM_HOLD, type Clock } from "@tilerace/protocol";

/** An empty room stays this long, as its link may be on its way to a friend. */
const EMPTY_ROOM_HOLD: Millis = 10 * 60_000;
/** A room whose one race is over stays for a reload. */
const SPENT_ROOM_HOLD: Millis = 30_000;

export interface LifespanListener {
  isRacing(): boolean;
  /** The room has been empty, or its people have done nothing, for long enough. */
  expired(): void;
}

/** Says when a room has had its time. */
export class Lifespan {
  readonly #listener: LifespanListener;
  readonly #emptiness: Alarm;
  readonly #idleness: Alarm;
  #hold: Millis | undefined;

  constructor(clock: Clock, listener: LifespanListener) {
    this.#listener = listener;
    this.#emptiness = new Alarm(clock);
    this.#idleness = new Alarm(clock);
    this.stir();
  }

  /** Someone did something. An open tab alone does not keep a room. */
  stir(): void {
    this.#idleness.set(IDLE_ROOM_HOLD, () => (this.#listener.isRacing() ? this.stir() : this.#listener.expired()));
  }

  update({ hasPeople, isSpent }: { hasPeople: boolean; isSpent: boolean }): void {
    const hold = isSpent ? SPENT_ROOM_HOLD : EMPTY_ROOM_HOLD;
    if (hasPeople) this.#emptiness.clear();
    else if (!this.#emptiness.isSet || hold !== this.#hold) this.#emptiness.set(hold, () => this.#listener.expired());
    this.#hold = hold;
  }

  dispose(): void {
    this.#emptiness.clear();
    this.#idleness.clear();
  }
}
