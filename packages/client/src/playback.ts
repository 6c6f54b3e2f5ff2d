import {
  openRace,
  reduce,
  refuse,
  timeOf,
  type Effect,
  type Millis,
  type Race,
  type EventResult,
} from "@tilerace/engine";
import {
  Alarm,
  cardOf,
  setupOf,
  systemClock,
  type Clock,
  type RaceCard,
  type Recording,
  type Replay,
} from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { RaceView, RaceViewEvents } from "./race-view.ts";

/** The race is kept at every so many events, so a seek replays fewer than this however long the race is. */
const CHECKPOINT_EVERY = 64;

/** A replay as a race that can be played, paused and wound. It starts paused, at 0. */
export class Playback<Source extends Recording = Replay> implements RaceView {
  readonly card: RaceCard;
  readonly seat = undefined;
  readonly events = createNanoEvents<RaceViewEvents>();
  readonly replay: Source;
  readonly duration: Millis;
  race: Race;

  readonly #clock: Clock;
  readonly #next: Alarm;
  readonly #checkpoints: Race[];
  /** The events that a dropped connection delayed. */
  readonly #delayed: { index: number; madeAt: Millis }[];
  /** How many events `race` holds. */
  #played = 0;
  #speed = 1;
  #banked: Millis = 0;
  #playingSince: Millis | undefined;

  constructor(replay: Source, clock: Clock = systemClock) {
    this.replay = replay;
    this.card = cardOf(replay);
    this.duration = replay.events.at(-1)?.at ?? 0;
    this.race = openRace(setupOf(replay));
    this.#clock = clock;
    this.#next = new Alarm(clock);
    this.#checkpoints = [this.race];
    this.#delayed = replay.events.flatMap((event, index) =>
      timeOf(event) < event.at ? [{ index, madeAt: timeOf(event) }] : [],
    );
  }

  get settledUntil(): Millis {
    return this.#delayed.reduce(
      (until, { index, madeAt }) => (index < this.#played ? until : Math.min(until, madeAt)),
      Infinity,
    );
  }

  get isPlaying(): boolean {
    return this.#playingSince !== undefined;
  }

  get speed(): number {
    return this.#speed;
  }

  /** How many events have happened. */
  get played(): number {
    return this.#played;
  }

  now(): Millis {
    const elapsed = this.#playingSince === undefined ? 0 : this.#clock.now() - this.#playingSince;
    return Math.min(this.duration, this.#banked + Math.floor(elapsed * this.#speed));
  }

  act(): EventResult {
    return refuse("no-seat");
  }

  /** From the end, it starts again. */
  play(): void {
    if (this.race.ended) this.#jump(0);
    this.#settle(this.now(), true);
  }

  pause(): void {
    this.#settle(this.now(), false);
  }

  setSpeed(speed: number): void {
    if (!(speed > 0 && speed < Infinity)) throw new RangeError(`A speed must be above 0, but it is ${speed}`);
    const at = this.now();
    this.#speed = speed;
    this.#settle(at, this.isPlaying);
  }

  /** Shows the race with every event up to and at this time. Nothing that it passes is told as having happened. */
  seek(to: Millis): void {
    const at = Math.max(0, Math.min(this.duration, Math.round(to) || 0));
    this.#jump(this.replay.events.findLastIndex((event) => event.at <= at) + 1);
    this.#settle(at, this.isPlaying);
  }

  /** Pauses after so many events. Unlike a time, a count tells apart events of the same moment. */
  stopAt(played: number): void {
    this.#jump(Math.max(0, Math.min(this.replay.events.length, played)));
    this.#settle(this.race.at, false);
  }

  /** Pauses, and goes one event forwards or back. A credit for lag shows nothing, and goes with its move. */
  step(direction: 1 | -1): void {
    const { events } = this.replay;
    do {
      if (direction < 0) this.#jump(Math.max(0, this.#played - 1));
      else if (this.#played < events.length) this.#show();
    } while (events[this.#played]?.type === "credit");
    this.#settle(this.race.at, false);
  }

  #settle(at: Millis, isPlaying: boolean): void {
    this.#banked = at;
    this.#playingSince = isPlaying && !this.race.ended ? this.#clock.now() : undefined;
    this.#schedule();
    this.events.emit("changed");
  }

  #schedule(): void {
    const event = this.replay.events[this.#played];
    if (event && this.isPlaying)
      this.#next.set(Math.ceil((event.at - this.now()) / this.#speed), () => this.#catchUp());
    else this.#next.clear();
  }

  #catchUp(): void {
    while (this.isPlaying && (this.replay.events[this.#played]?.at ?? Infinity) <= this.now()) this.#show();
    if (this.race.ended) return this.#settle(this.duration, false);
    this.#schedule();
    this.events.emit("changed");
  }

  #show(): void {
    const event = this.replay.events[this.#played]!;
    this.events.emit("happened", event, this.#advance());
  }

  #jump(played: number): void {
    const index = Math.min(Math.floor(played / CHECKPOINT_EVERY), this.#checkpoints.length - 1);
    this.race = this.#checkpoints[index]!;
    this.#played = index * CHECKPOINT_EVERY;
    while (this.#played < played) this.#advance();
    this.#banked = this.race.at;
  }

  #advance(): Effect[] {
    const verdict = reduce(this.race, this.replay.events[this.#played]!);
    if (!verdict.ok) throw new Error(`The replay's event does not fit the race: ${verdict.reason}`);
    this.race = verdict.race;
    if (++this.#played % CHECKPOINT_EVERY === 0) this.#checkpoints[this.#played / CHECKPOINT_EVERY] = this.race;
    return verdict.effects;
  }
}
