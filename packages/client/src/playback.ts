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

/** The race is cached after every so many events, so a seek never replays more than this. */
const CHECKPOINT_INTERVAL = 64;

/** Plays a replay, with pause, seek and speed. It starts paused, at 0. */
export class Playback<Source extends Recording = Replay> implements RaceView {
  card: RaceCard;
  readonly seat = undefined;
  readonly events = createNanoEvents<RaceViewEvents>();
  readonly replay: Source;
  duration: Millis;
  race: Race;

  readonly #clock: Clock;
  readonly #nextEventAlarm: Alarm;
  readonly #checkpoints: Race[];
  /** The events that a dropped connection delayed. */
  readonly #delayed: { index: number; madeAt: Millis }[];
  /** How many events `race` holds. */
  #played = 0;
  #speed = 1;
  #position: Millis = 0;
  #playingSince: Millis | undefined;

  constructor(replay: Source, clock: Clock = systemClock) {
    this.replay = replay;
    this.card = cardOf(replay);
    this.duration = replay.events.at(-1)?.at ?? 0;
    this.race = openRace(setupOf(replay));
    this.#clock = clock;
    this.#nextEventAlarm = new Alarm(clock);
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
    return Math.min(this.duration, this.#position + Math.floor(elapsed * this.#speed));
  }

  act(): EventResult {
    return refuse("no-seat");
  }

  /** At the end, it restarts from the beginning. */
  play(): void {
    if (this.race.ended) this.#jump(0);
    this.#setPosition(this.now(), true);
  }

  pause(): void {
    this.#setPosition(this.now(), false);
  }

  setSpeed(speed: number): void {
    if (!(speed > 0 && speed < Infinity)) throw new RangeError(`A speed must be above 0, but it is ${speed}`);
    const at = this.now();
    this.#speed = speed;
    this.#setPosition(at, this.isPlaying);
  }

  /** Jumps to a time, including the events at that time. It emits no `happened` for the events that it skips. */
  seek(to: Millis): void {
    const at = Math.max(0, Math.min(this.duration, Math.round(to) || 0));
    this.#jump(this.replay.events.findLastIndex((event) => event.at <= at) + 1);
    this.#setPosition(at, this.isPlaying);
  }

  /** Moves a paused playback on to a later time, and plays the events on the way. A broadcast has its own clock. */
  advanceTo(at: Millis): void {
    const before = this.#played;
    while ((this.replay.events[this.#played]?.at ?? Infinity) <= at) this.#playNext();
    this.#position = Math.max(this.#position, at);
    if (this.#played > before) this.events.emit("changed");
  }

  /** Pauses after so many events. Unlike a time, a count tells apart events of the same moment. */
  stopAt(played: number): void {
    this.#jump(Math.max(0, Math.min(this.replay.events.length, played)));
    this.#setPosition(this.race.at, false);
  }

  /** Pauses, and goes one event forwards or back. A lag credit shows nothing, so it is stepped with its move. */
  step(direction: 1 | -1): void {
    const { events } = this.replay;
    do {
      if (direction < 0) this.#jump(Math.max(0, this.#played - 1));
      else if (this.#played < events.length) this.#playNext();
    } while (events[this.#played]?.type === "credit");
    this.#setPosition(this.race.at, false);
  }

  #setPosition(at: Millis, isPlaying: boolean): void {
    this.#position = at;
    this.#playingSince = isPlaying && !this.race.ended ? this.#clock.now() : undefined;
    this.#schedule();
    this.events.emit("changed");
  }

  #schedule(): void {
    const event = this.replay.events[this.#played];
    if (event && this.isPlaying)
      this.#nextEventAlarm.set(Math.ceil((event.at - this.now()) / this.#speed), () => this.#playDueEvents());
    else this.#nextEventAlarm.clear();
  }

  #playDueEvents(): void {
    while (this.isPlaying && (this.replay.events[this.#played]?.at ?? Infinity) <= this.now()) this.#playNext();
    if (this.race.ended) return this.#setPosition(this.duration, false);
    this.#schedule();
    this.events.emit("changed");
  }

  #playNext(): void {
    const event = this.replay.events[this.#played]!;
    this.events.emit("happened", event, this.#advance());
  }

  #jump(played: number): void {
    const index = Math.min(Math.floor(played / CHECKPOINT_INTERVAL), this.#checkpoints.length - 1);
    this.race = this.#checkpoints[index]!;
    this.#played = index * CHECKPOINT_INTERVAL;
    while (this.#played < played) this.#advance();
    this.#position = this.race.at;
  }

  #advance(): Effect[] {
    const result = reduce(this.race, this.replay.events[this.#played]!);
    if (!result.ok) throw new Error(`The replay's event does not fit the race: ${result.reason}`);
    this.race = result.race;
    if (++this.#played % CHECKPOINT_INTERVAL === 0) this.#checkpoints[this.#played / CHECKPOINT_INTERVAL] = this.race;
    return result.effects;
  }
}
