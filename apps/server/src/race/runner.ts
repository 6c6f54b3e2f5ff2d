import { isDeepStrictEqual } from "node:util";
import {
  isDone,
  MODES,
  reduce,
  timeOf,
  type Millis,
  type Race,
  type RaceEvent,
  type Tile,
  type TimedAction,
  type Timing,
  type EventResult,
} from "@tilerace/engine";
import { Alarm, MAX_TIMINGS, type Cancel, type Clock, type ServerMessage } from "@tilerace/protocol";
import { Audience, type Viewer } from "./audience.ts";
import { Backlog, type Refuse } from "./backlog.ts";
import { startBot } from "./bot.ts";
import type { RacePlan } from "./deal.ts";
import { DelayedActions } from "./delayed-actions.ts";
import { DropDetector, type Drops } from "./drop-detector.ts";
import type { DurableTransport } from "./durable-transport.ts";
import { EarlyActions } from "./early-actions.ts";
import { FinishLine } from "./finish-line.ts";
import { startGhost, type GhostRun } from "./ghost.ts";

/** After a stall, the frames that are waiting in every socket are read within this time. */
const BACKLOG_WAIT: Millis = 50;

/** What a race needs from its room. */
export interface RaceContext {
  clock: Clock;
  transport: DurableTransport;
  ghost?: GhostRun;
  raceTime(): Millis;
  roundTripOf(seat: number): Millis;
  timing(): Timing;
  removedSeats(): number[];
  /** The race ends at this time at the latest, whatever its timing says. */
  hardDeadline(): Millis;
  /** Whoever is in charge has ended the race, so it does not wait for dropped racers. */
  isCutShort(): boolean;
  onDropsChanged(drops: Drops): void;
  onRacerFinished(): void;
  onEnded(): void;
}

/** Runs one race. A racer's action comes in through `submit`, and every event goes through `record`. */
export class RaceRunner {
  readonly plan: RacePlan;
  readonly context: RaceContext;
  /** Every accepted event. The journal reads new ones from here, so a move never waits for the database. */
  readonly log: RaceEvent[];
  /** The fold of `log`. */
  race: Race;
  readonly audience: Audience;
  readonly drops: DropDetector;
  readonly earlyActions: EarlyActions = new EarlyActions(this);
  readonly finishLine: FinishLine;

  readonly #delayedActions = new DelayedActions(this);
  readonly #backlogWait: Alarm;
  /** By seat, what stops each running bot or ghost. */
  readonly #computerRacers = new Map<number, Cancel>();
  /** The seats that start by this time have been sent their boards. */
  #startedUpTo: Millis = -1;
  #timingChanges = 0;
  /** Exists only while the race is suspended. */
  #backlog: Backlog | undefined;

  constructor(plan: RacePlan, race: Race, log: RaceEvent[], context: RaceContext) {
    this.plan = plan;
    this.race = race;
    this.log = log;
    this.context = context;
    this.audience = new Audience(context.clock, context.transport);
    this.drops = new DropDetector(this);
    this.finishLine = new FinishLine(this);
    this.#backlogWait = new Alarm(context.clock);
  }

  /** The race's clock. It never reads less than the last event's time. */
  now(): Millis {
    return Math.max(this.context.raceTime(), this.race.at);
  }

  /** Stamps a racer's action with its seat and the server's time, and records it. */
  submit(seat: number, action: TimedAction, refuse: Refuse): void {
    // The backlog is checked first, because after a crash `#startedUpTo` may not show that this seat had started.
    if (this.#backlog) return this.#backlog.addAction(seat, action, refuse);
    if (this.race.setup.seats[seat]!.startsAt > this.#startedUpTo) return refuse(action.n, "too-early");
    const now = this.now();
    if (this.#delayedActions.playIfMadeOffline(seat, action, now, refuse)) return undefined;
    if (this.earlyActions.holdIfEarly(seat, action, refuse)) return undefined;

    // Keep `seat` before the spread. Otherwise V8 may create a hidden class for each event, at 1 kB each.
    const verdict = this.record({ seat, ...action, at: now }, action.at);
    if (!verdict.ok) refuse(action.n, verdict.reason);
  }

  /** Applies the rules to an event and, if they accept it, logs it and sends it. `clientTime` limits a finish's lag credit. */
  record(event: RaceEvent, clientTime?: Millis): EventResult {
    const before = this.race;
    const verdict = reduce(before, event);
    if (!verdict.ok) return verdict;

    this.race = verdict.race;
    this.log.push(verdict.event);
    // Clients do not resend a shared board's moves after a crash, so none is confirmed until the journal has it.
    if (this.#sharesBoard) this.context.transport.holdUntilWritten();
    if ("n" in event) this.drops.noteAction(event.seat, timeOf(event));
    this.audience.sendEvent(verdict.event, this.#predictedBy(event));
    if (event.type === "end") {
      this.stop();
      this.context.onEnded();
    } else if ("seat" in event && !isDone(before.racers[event.seat]!) && isDone(this.race.racers[event.seat]!)) {
      if (this.race.racers[event.seat]!.finishedAt !== undefined) this.#finish(event.seat, clientTime);
      this.finishLine.updateDeadline();
    }
    return verdict;
  }

  forfeit(seat: number): void {
    if (this.#backlog) this.#backlog.addForfeit(seat);
    else this.record({ type: "forfeit", seat, at: this.now() });
  }

  /** On a shared board, rivals see the tile that a racer has picked up. This is not logged. */
  select(seat: number, tile: Tile): void {
    if (!this.race.ended && this.#sharesBoard) this.audience.broadcast({ type: "selected", seat, tile });
  }

  /** `intro` brings the viewers up to date, and begins with the snapshot. */
  admit(viewers: Viewer[], intro: ServerMessage[]): void {
    const { settled } = this.finishLine;
    this.audience.add(viewers, settled && !this.race.ended ? [...intro, settled] : intro);
    for (const { seat } of viewers)
      if (seat !== undefined && this.#mayPlayOffline(seat)) this.drops.add(seat, this.now());
  }

  /** For a race from the journal, which stopped at `since`. `seats` are those that may have their boards already. */
  restore(seats: number[], since: Millis, drops: Drops = {}): void {
    for (const seat of seats) if (this.#mayPlayOffline(seat)) this.drops.add(seat, drops[seat] ?? since, seat in drops);
  }

  /** Plays any backlog, and then lets the seats that start by the time `startedUpTo` play. */
  run(startedUpTo: Millis): void {
    this.#startedUpTo = startedUpTo;
    if (this.#backlogWait.isSet) return;
    const backlog = this.#backlog;
    this.#backlog = undefined;
    if (backlog) this.#delayedActions.playBacklog(backlog);

    for (const [seat, { bot, ghost }] of this.plan.seats.entries()) {
      if (this.race.setup.seats[seat]!.startsAt > startedUpTo || this.#computerRacers.has(seat)) continue;
      if (bot || ghost) this.#computerRacers.set(seat, bot ? startBot(this, seat, bot) : startGhost(this, seat));
    }
    if (!this.#sharesBoard) this.drops.start();
    this.syncWithRoom();
  }

  /** Records the room's removals of racers and changes of timing. A suspended race does so at its next `run`. */
  syncWithRoom(): void {
    if (this.#backlog || this.#startedUpTo < 0 || this.race.ended) return;
    // The rules refuse a removal that is in the log already.
    for (const seat of this.context.removedSeats()) this.record({ type: "remove", seat, at: this.now() });
    const timing = this.context.timing();
    const before = this.race.timing ?? { limit: this.race.setup.timeLimit, extra: 0 };
    if (!isDeepStrictEqual(timing, before) && this.#timingChanges++ < MAX_TIMINGS)
      this.record({ type: "timing", timing, at: this.now() });
    this.finishLine.updateDeadline();
  }

  /** The clock stopped at `since`. Until the next `run`, actions go into the backlog. */
  suspend(since: Millis): void {
    this.#stopTimers();
    this.#backlog ??= new Backlog(Math.max(since, this.race.at));
    this.earlyActions.releaseAll();
  }

  /** The process stalled, but too briefly for any racer to stop playing. */
  recoverFrom(stall: Millis): void {
    this.suspend(this.now() - stall);
    this.#backlogWait.set(BACKLOG_WAIT, () => this.run(this.#startedUpTo));
  }

  stop(): void {
    this.#stopTimers();
    this.earlyActions.clear();
    this.audience.flush();
  }

  #stopTimers(): void {
    this.#backlogWait.clear();
    this.drops.stop();
    this.finishLine.stop();
    for (const stop of this.#computerRacers.values()) stop();
    this.#computerRacers.clear();
  }

  /** The seat whose client has shown this event already, so that its echo can wait. A finish is confirmed at once. */
  #predictedBy(event: RaceEvent): number | undefined {
    if (event.type !== "move" || this.#sharesBoard) return undefined;
    return isDone(this.race.racers[event.seat]!) ? undefined : event.seat;
  }

  /**
   * Takes one round trip off the finish time, because the board reached the racer late and the last move reached the
   * server late. The result is never better than the time on the racer's own clock.
   */
  #finish(seat: number, clientTime: Millis = 0): void {
    const at = this.race.racers[seat]!.finishedAt!;
    const ghost = this.plan.seats[seat]!.ghost && this.context.ghost;
    const lag = ghost ? ghost.lag : Math.min(this.context.roundTripOf(seat), at - clientTime);
    if (lag > 0) this.record({ type: "credit", seat, lag, at });
    this.finishLine.noteFinish(at);
    this.context.onRacerFinished();
  }

  /** On a shared board the order of arrival decides, so a client's own times never count. */
  #mayPlayOffline(seat: number): boolean {
    return this.plan.seats[seat]!.person !== undefined && !this.#sharesBoard;
  }

  get #sharesBoard(): boolean {
    return MODES[this.race.setup.rules.mode].sharesBoard;
  }
}
