import { isDone, type Millis } from "@tilerace/engine";
import { Alarm, MAX_OFFLINE_PLAY } from "@tilerace/protocol";
import type { RaceRunner } from "./runner.ts";

const CHECK_INTERVAL: Millis = 500;
/** A racer who has been silent for this long is pinged. */
const PING_AFTER: Millis = 1000;
/** A connection counts as dropped when a ping takes this much longer than its usual round trip. */
const PONG_TIMEOUT: Millis = 500;

/** By seat, the race's time at which a dropped racer was last heard from. */
export type Drops = Record<number, Millis>;

interface Liveness {
  /** Everything that the racer did before this time has arrived. */
  heardAt: Millis;
  isDropped: boolean;
  /** The latest time at which their client can have played during its last drop. */
  offlineUntil: Millis;
  ping?: { id: number; sentAt: Millis };
}

/**
 * Tracks, for each racer who has a board, the time up to which their actions have arrived. A broken network often closes
 * no socket, so silent racers are pinged. A socket keeps its order, so a pong proves that all before it has arrived.
 */
export class DropDetector {
  /** The dropped seats whose `reconnect` event is in the log already. */
  readonly reconnectLogged = new Set<number>();

  readonly #runner: RaceRunner;
  readonly #nextCheck: Alarm;
  readonly #seats = new Map<number, Liveness>();
  /** These ids are negative, because the pings that measure a round trip have the positive ones. */
  #lastPingId = 0;
  /** A racer who has not been heard from since this time is pinged when it comes. */
  #confirmAt: Millis = 0;
  #isRunning = false;

  constructor(runner: RaceRunner) {
    this.#runner = runner;
    this.#nextCheck = new Alarm(runner.context.clock);
  }

  /** The time up to which every action of every racer has arrived. */
  get heardUntil(): Millis {
    return Math.min(this.#runner.now(), ...this.unheardSince(Infinity).map((seat) => this.#seats.get(seat)!.heardAt));
  }

  get hasDrops(): boolean {
    for (const { isDropped } of this.#seats.values()) if (isDropped) return true;
    return false;
  }

  /** The seats that may still send actions from before this time. */
  unheardSince(time: Millis): number[] {
    const seats = [];
    for (const [seat, { heardAt }] of this.#seats)
      if (heardAt < time && !isDone(this.#runner.race.racers[seat]!)) seats.push(seat);
    return seats;
  }

  /** Undefined while the racer's connection is up. */
  droppedSince(seat: number): Millis | undefined {
    const liveness = this.#seats.get(seat);
    return liveness?.isDropped ? liveness.heardAt : undefined;
  }

  /** Whether an action with this time can have been made during the racer's latest drop. */
  isMadeOffline(seat: number, at: Millis = Infinity): boolean {
    return at <= (this.#seats.get(seat)?.offlineUntil ?? -1);
  }

  /** The racer has had their board since this time. A seat that is tracked already is not changed. */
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
    // No drop is detected while the clock is stopped, so any racer may turn out to have been offline.
    for (const liveness of this.#seats.values())
      if (this.#isRunning && !liveness.isDropped) liveness.offlineUntil = liveness.heardAt + MAX_OFFLINE_PLAY;
    this.#isRunning = false;
    this.#nextCheck.clear();
  }

  /** At this time, pings every racer who has not been heard from since. */
  confirmAt(time: Millis): void {
    this.#confirmAt = Math.max(this.#confirmAt, time);
    if (this.#isRunning) this.#nextCheck.set(0, () => this.#check());
  }

  /** After a drop, a message may be an old one, so only a prompt pong ends the drop. */
  noteMessage(seat: number): void {
    const liveness = this.#seats.get(seat);
    if (!liveness || !this.#isRunning) return;
    const now = this.#runner.now();
    if (this.#isOverdue(seat, liveness, now)) this.#setDropped(seat, true);
    if (!liveness.isDropped) liveness.heardAt = now;
  }

  /** An action of the racer's has been played at this time, so no later one can be earlier. */
  noteAction(seat: number, at: Millis): void {
    const liveness = this.#seats.get(seat);
    if (liveness && at > liveness.heardAt) liveness.heardAt = at;
  }

  notePong(seat: number, id: number): void {
    const liveness = this.#seats.get(seat);
    if (liveness?.ping?.id !== id) return;
    const now = this.#runner.now();
    const { sentAt } = liveness.ping;
    const isSlow = this.#isOverdue(seat, liveness, now);
    liveness.ping = undefined;
    if (!this.#isRunning) return;

    liveness.heardAt = Math.max(liveness.heardAt, isSlow ? sentAt : now);
    this.#setDropped(seat, isSlow);
    if (isSlow) {
      // The ping got through, so the client has played on from there.
      liveness.offlineUntil = Math.max(liveness.offlineUntil, sentAt + MAX_OFFLINE_PLAY);
      this.#ping(seat, liveness);
    }
    this.#runner.finishLine.update();
  }

  /** The racer's socket has closed, or has been replaced. */
  noteClosed(seat: number): void {
    const liveness = this.#seats.get(seat);
    if (!liveness) return;
    liveness.ping = undefined;
    this.#setDropped(seat, true);
  }

  #isOverdue(seat: number, { ping }: Liveness, now: Millis): boolean {
    return ping !== undefined && now - ping.sentAt > PONG_TIMEOUT + this.#runner.context.roundTripOf(seat);
  }

  #setDropped(seat: number, isDropped: boolean): void {
    const liveness = this.#seats.get(seat)!;
    const { racers, ended } = this.#runner.race;
    // A racer who has finished has nothing more to deliver.
    if (liveness.isDropped === isDropped || ended || (isDropped && isDone(racers[seat]!))) return;
    liveness.isDropped = isDropped;
    if (isDropped) liveness.offlineUntil = liveness.heardAt + MAX_OFFLINE_PLAY;
    else this.reconnectLogged.delete(seat);
    const dropped = [...this.#seats].filter(([, each]) => each.isDropped);
    this.#runner.context.onDropsChanged(Object.fromEntries(dropped.map(([each, { heardAt }]) => [each, heardAt])));
  }

  #check(): void {
    const now = this.#runner.now();
    this.#scheduleCheck();
    for (const [seat, liveness] of this.#seats) {
      const { heardAt, isDropped, ping } = liveness;
      const isDue = now - heardAt >= PING_AFTER || (heardAt < this.#confirmAt && this.#confirmAt <= now);
      if (this.#isOverdue(seat, liveness, now)) this.#setDropped(seat, true);
      else if (!ping && (isDropped || (isDue && !isDone(this.#runner.race.racers[seat]!)))) this.#ping(seat, liveness);
    }
    this.#runner.finishLine.update();
  }

  #ping(seat: number, liveness: Liveness): void {
    const id = --this.#lastPingId;
    const sentAt = this.#runner.now();
    const roundTrip = this.#runner.context.roundTripOf(seat);
    if (this.#runner.audience.sendTo(seat, { type: "ping", id, roundTrip, at: sentAt })) liveness.ping = { id, sentAt };
    else this.#setDropped(seat, true);
  }

  #scheduleCheck(): void {
    const untilConfirm = this.#confirmAt - this.#runner.now();
    this.#nextCheck.set(untilConfirm > 0 ? Math.min(untilConfirm, CHECK_INTERVAL) : CHECK_INTERVAL, () =>
      this.#check(),
    );
  }
}
