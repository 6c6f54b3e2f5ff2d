import { isDone, type Millis, type Race } from "@tilerace/engine";
import { Alarm, MAX_OFFLINE_PLAY, type Clock } from "@tilerace/protocol";
import type { Audience } from "./audience.ts";

const CHECK_EVERY: Millis = 500;
/** A racer who has been silent for this long is pinged. */
const PING_AFTER: Millis = 1000;
/** A connection counts as dropped when a ping takes this much longer than its usual round trip. */
const PONG_TIMEOUT: Millis = 500;

/** By seat, the race's time at which a dropped racer was last heard from. */
export type Drops = Record<number, Millis>;

interface Watched {
  /** Everything that the racer did before this time has arrived. */
  heardAt: Millis;
  isDropped: boolean;
  /** The last time at which their page can have played during its latest drop. */
  offlineUntil: Millis;
  ping?: { id: number; sentAt: Millis };
}

interface Runner {
  readonly race: Race;
  readonly audience: Audience;
  now(): Millis;
}

interface Context {
  clock: Clock;
  roundTripOf(seat: number): Millis;
  /** The dropped racers are different ones. */
  dropsChanged(drops: Drops): void;
  /** More is known about how far the racers have been heard. */
  checked(): void;
}

/**
 * Knows, for each racer who has a board, up to what time their actions have arrived. A cut network is often silent, so
 * it pings and does not rely on sockets closing. A socket keeps its order, so a pong follows all that came before it.
 */
export class DropDetector {
  readonly #runner: Runner;
  readonly #context: Context;
  readonly #nextCheck: Alarm;
  readonly #seats = new Map<number, Watched>();
  /** It counts down, because the pings that measure a round trip count up. */
  #lastPing = 0;
  /** Every racer is to be heard from after this time. */
  #wanted: Millis = 0;
  #isRunning = false;

  constructor(runner: Runner, context: Context) {
    this.#runner = runner;
    this.#context = context;
    this.#nextCheck = new Alarm(context.clock);
  }

  /** The time up to which every action of every racer has arrived. */
  get heardUntil(): Millis {
    return Math.min(this.#runner.now(), ...this.#racing().map(([, { heardAt }]) => heardAt));
  }

  /** The seats that may still send actions from before this time. */
  unheardSince(time: Millis): number[] {
    return this.#racing().flatMap(([seat, { heardAt }]) => (heardAt < time ? [seat] : []));
  }

  /** Undefined while the racer's connection is up. */
  droppedSince(seat: number): Millis | undefined {
    const watched = this.#seats.get(seat);
    return watched?.isDropped ? watched.heardAt : undefined;
  }

  /** Whether an action with this time can have been made during the racer's latest drop. */
  isMadeOffline(seat: number, at: Millis = Infinity): boolean {
    return at <= (this.#seats.get(seat)?.offlineUntil ?? -1);
  }

  /** The racer has had their board since this time. A seat that is watched already stays as it is. */
  add(seat: number, heardAt: Millis, isDropped = false): void {
    const offlineUntil = isDropped ? heardAt + MAX_OFFLINE_PLAY : -1;
    if (!this.#seats.has(seat)) this.#seats.set(seat, { heardAt, isDropped, offlineUntil });
  }

  start(): void {
    if (this.#isRunning || this.#runner.race.ended) return;
    this.#isRunning = true;
    // The time for which the server was away does not count against a ping.
    for (const { ping, isDropped } of this.#seats.values()) if (ping && !isDropped) ping.sentAt = this.#runner.now();
    this.#scheduleCheck();
  }

  stop(): void {
    // A drop that has not been noticed yet will not be while the clock stands.
    for (const watched of this.#seats.values())
      if (this.#isRunning && !watched.isDropped) watched.offlineUntil = watched.heardAt + MAX_OFFLINE_PLAY;
    this.#isRunning = false;
    this.#nextCheck.clear();
  }

  /** Pings those who have not been heard from after this time, as soon as it has come. */
  rollCall(time: Millis): void {
    this.#wanted = Math.max(this.#wanted, time);
    if (this.#isRunning) this.#nextCheck.set(0, () => this.#check());
  }

  /** A message has come from the racer. After a drop it may be an old one, and says nothing about the present. */
  noteMessage(seat: number): void {
    const watched = this.#seats.get(seat);
    if (!watched || !this.#isRunning) return;
    const now = this.#runner.now();
    if (this.#isOverdue(seat, watched, now)) this.#setDropped(seat, true);
    if (!watched.isDropped) watched.heardAt = now;
  }

  /** An action of the racer's has been played at this time, so no later one can be earlier. */
  noteAction(seat: number, at: Millis): void {
    const watched = this.#seats.get(seat);
    if (watched && at > watched.heardAt) watched.heardAt = at;
  }

  notePong(seat: number, id: number): void {
    const watched = this.#seats.get(seat);
    if (watched?.ping?.id !== id) return;
    const now = this.#runner.now();
    const { sentAt } = watched.ping;
    const isSlow = this.#isOverdue(seat, watched, now);
    watched.ping = undefined;
    if (!this.#isRunning) return;

    watched.heardAt = Math.max(watched.heardAt, isSlow ? sentAt : now);
    this.#setDropped(seat, isSlow);
    if (isSlow) {
      // The ping got through, so the page has played on from there.
      watched.offlineUntil = Math.max(watched.offlineUntil, sentAt + MAX_OFFLINE_PLAY);
      this.#ping(seat, watched);
    }
    this.#context.checked();
  }

  /** The racer's socket has closed, or has been replaced. */
  noteClosed(seat: number): void {
    const watched = this.#seats.get(seat);
    if (!watched) return;
    watched.ping = undefined;
    this.#setDropped(seat, true);
  }

  #racing(): [number, Watched][] {
    return [...this.#seats].filter(([seat]) => !isDone(this.#runner.race.racers[seat]!));
  }

  #isOverdue(seat: number, { ping }: Watched, now: Millis): boolean {
    return ping !== undefined && now - ping.sentAt > PONG_TIMEOUT + this.#context.roundTripOf(seat);
  }

  #setDropped(seat: number, isDropped: boolean): void {
    const watched = this.#seats.get(seat)!;
    const { racers, ended } = this.#runner.race;
    // A racer who has finished has nothing more to deliver.
    if (watched.isDropped === isDropped || ended || (isDropped && isDone(racers[seat]!))) return;
    watched.isDropped = isDropped;
    if (isDropped) watched.offlineUntil = watched.heardAt + MAX_OFFLINE_PLAY;
    const dropped = [...this.#seats].filter(([, each]) => each.isDropped);
    this.#context.dropsChanged(Object.fromEntries(dropped.map(([each, { heardAt }]) => [each, heardAt])));
  }

  #check(): void {
    const now = this.#runner.now();
    this.#scheduleCheck();
    for (const [seat, watched] of this.#seats) {
      const { heardAt, isDropped, ping } = watched;
      const isDue = now - heardAt >= PING_AFTER || (heardAt < this.#wanted && this.#wanted <= now);
      if (this.#isOverdue(seat, watched, now)) this.#setDropped(seat, true);
      else if (!ping && (isDropped || (isDue && !isDone(this.#runner.race.racers[seat]!)))) this.#ping(seat, watched);
    }
    this.#context.checked();
  }

  #ping(seat: number, watched: Watched): void {
    const id = --this.#lastPing;
    const sentAt = this.#runner.now();
    const roundTrip = this.#context.roundTripOf(seat);
    if (this.#runner.audience.sendTo(seat, { type: "ping", id, roundTrip, at: sentAt })) watched.ping = { id, sentAt };
    else this.#setDropped(seat, true);
  }

  #scheduleCheck(): void {
    const untilWanted = this.#wanted - this.#runner.now();
    this.#nextCheck.set(untilWanted > 0 ? Math.min(untilWanted, CHECK_EVERY) : CHECK_EVERY, () => this.#check());
  }
}
