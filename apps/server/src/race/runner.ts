import { isDeepStrictEqual } from "node:util";
import {
  bombsOf,
  deadlineOf,
  isDone,
  MODES,
  reduce,
  seeded,
  skillOf,
  timeOf,
  type Action,
  type ActionEvent,
  type Millis,
  type Race,
  type RaceEvent,
  type Tile,
  type TimedAction,
  type Timing,
  type EventResult,
} from "@tilerace/engine";
import { Alarm, MIN_DELAY, MAX_TIMINGS, type Clock, type ServerMessage } from "@tilerace/protocol";
import { Audience, type Viewer } from "./audience.ts";
import { Backlog, type Refuse } from "./backlog.ts";
import { Bot } from "./bot.ts";
import type { RacePlan } from "./deal.ts";
import { DropDetector, type Drops } from "./drop-detector.ts";
import type { DurableTransport } from "./durable-transport.ts";
import { FinishLine } from "./finish-line.ts";
import { Ghost, type GhostRun } from "./ghost.ts";
import { EarlyActions } from "./early-actions.ts";

/** Nobody wants to sit through a slow bot's last half minute. */
const BOTS_ONLY_GRACE: Millis = 3000;
/** After a stall, every socket's waiting frames are read within this time. */
const GATHERING: Millis = 50;

/** What a race needs of the room that it is in. */
export interface RaceContext {
  clock: Clock;
  transport: DurableTransport;
  /** What the ghost repeats, if the race has one. */
  ghost?: GhostRun;
  raceTime(): Millis;
  roundTripOf(seat: number): Millis;
  timing(): Timing;
  removedSeats(): number[];
  /** When the race ends whatever its timing says. */
  lastCall(): Millis;
  /** Whoever is in charge has ended it, so it waits for nobody. */
  isCutShort(): boolean;
  dropsChanged(drops: Drops): void;
  /** A racer has solved their board. */
  finished(): void;
  ended(): void;
}

/** Runs one race: stamps each event with its time, folds it, logs it and passes it on. The room says when it may run. */
export class RaceRunner {
  readonly audience: Audience;
  readonly drops: DropDetector;
  readonly finishLine: FinishLine;
  readonly log: RaceEvent[];
  race: Race;

  readonly #draw: RacePlan;
  readonly #context: RaceContext;
  readonly #gathering: Alarm;
  readonly #held: EarlyActions;
  readonly #drivers = new Map<number, Bot | Ghost>();
  /** The dropped seats whose return is in the log. */
  readonly #reconnected = new Set<number>();
  /** The seats that start up to this time have been given their boards. */
  #signalled: Millis = -1;
  /** The earliest time that `endAt` has been given. */
  #cutOff: Millis = Infinity;
  #timings = 0;
  #backlog: Backlog | undefined;

  /** `race` is the fold of `log`. */
  constructor(draw: RacePlan, race: Race, log: RaceEvent[], context: RaceContext) {
    this.race = race;
    this.log = log;
    this.audience = new Audience(context.clock, context.transport);
    this.#draw = draw;
    this.#context = context;
    this.finishLine = new FinishLine(this, context.clock, (at) => this.#record({ type: "end", at }));
    this.drops = new DropDetector(this, {
      clock: context.clock,
      roundTripOf: (seat) => context.roundTripOf(seat),
      checked: () => this.finishLine.update(),
      dropsChanged: (drops) => {
        for (const seat of this.#reconnected) if (!(seat in drops)) this.#reconnected.delete(seat);
        context.dropsChanged(drops);
      },
    });
    this.#gathering = new Alarm(context.clock);
    this.#held = new EarlyActions(this, context.clock);
  }

  /** The race's clock. It never reads less than the last event. */
  now(): Millis {
    return Math.max(this.#context.raceTime(), this.race.at);
  }

  /** For a race from the journal, which stopped at `since`. These seats may have their boards. */
  restore(seats: number[], since: Millis, drops: Drops = {}): void {
    for (const seat of seats) if (this.#keepsOwnTime(seat)) this.drops.add(seat, drops[seat] ?? since, seat in drops);
  }

  /** `greeting` brings the viewers up to date, and begins with the snapshot. */
  admit(viewers: Viewer[], greeting: ServerMessage[]): void {
    const { settled } = this.finishLine;
    this.audience.add(viewers, settled && !this.race.ended ? [...greeting, settled] : greeting);
    for (const { seat } of viewers)
      if (seat !== undefined && this.#keepsOwnTime(seat)) this.drops.add(seat, this.now());
  }

  /** Lets the seats that start by this time play, once any backlog is gathered and played. */
  run(signalled: Millis): void {
    this.#signalled = signalled;
    if (this.#gathering.isSet) return;
    this.#catchUp();
    for (const [seat, { startsAt }] of this.race.setup.seats.entries()) {
      if (startsAt <= signalled && !this.#drivers.has(seat)) this.#drive(seat);
    }
    if (!this.#sharesBoard) this.drops.start();
    this.followRoom();
  }

  /** The room may have removed a racer, or changed when the race ends. While the clock stands, that waits for the next `run`. */
  followRoom(): void {
    if (this.#backlog || this.#signalled < 0 || this.race.ended) return;
    // The rules refuse a removal that they have had already.
    for (const seat of this.#context.removedSeats()) this.#record({ type: "remove", seat, at: this.now() });
    const timing = this.#context.timing();
    const before = this.race.timing ?? { limit: this.race.setup.timeLimit, extra: 0 };
    if (!isDeepStrictEqual(timing, before) && this.#timings++ < MAX_TIMINGS)
      this.#record({ type: "timing", timing, at: this.now() });
    this.#watchDeadline();
  }

  /** The clock has stood from this time on. Until the next `run`, actions are gathered and not played. */
  hold(since: Millis): void {
    this.#halt();
    this.#backlog ??= new Backlog(Math.max(since, this.race.at));
    this.#held.releaseAll();
  }

  /** The process stalled, but too briefly for any racer to stop playing. */
  recoverFrom(stall: Millis): void {
    this.hold(this.now() - stall);
    this.#gathering.set(GATHERING, () => this.run(this.#signalled));
  }

  submit(seat: number, action: TimedAction, refuse: Refuse): void {
    // A crash can take the word of a seat's start with it. The rules still refuse an action from before that start.
    if (this.#backlog) return this.#backlog.addAction(seat, action, refuse);
    if (this.race.setup.seats[seat]!.startsAt > this.#signalled) return refuse(action.n, "too-early");
    const now = this.now();
    const { at = now } = action;
    const since = this.#offlineSince(seat, at);
    if (since !== undefined && now - at >= MIN_DELAY)
      return this.#playDelayed({ ...action, seat, at }, since, now, refuse);
    if (this.#held.takes(seat, action, refuse)) return undefined;

    // With the spread first, or with Object.assign, V8 can give each event a shape of its own, at a kilobyte a move.
    const verdict = this.#record({ seat, ...action, at: now }, action.at);
    if (!verdict.ok) refuse(action.n, verdict.reason);
  }

  forfeit(seat: number): void {
    if (this.#backlog) this.#backlog.addForfeit(seat);
    else this.#record({ type: "forfeit", seat, at: this.now() });
  }

  /** On a shared board, rivals see what a racer has picked up. It is no part of the race's log. */
  select(seat: number, tile: Tile): void {
    if (!this.race.ended && this.#sharesBoard) this.audience.broadcast({ type: "selected", seat, tile });
  }

  endAt(deadline: Millis): void {
    this.#cutOff = Math.min(this.#cutOff, deadline);
    this.#watchDeadline();
  }

  stop(): void {
    this.#halt();
    this.#held.clear();
    this.audience.flush();
  }

  #halt(): void {
    this.#gathering.clear();
    this.drops.stop();
    this.finishLine.stop();
    this.#cutOff = Infinity;
    for (const driver of this.#drivers.values()) driver.stop();
    this.#drivers.clear();
  }

  #catchUp(): void {
    const backlog = this.#backlog;
    if (!backlog) return;
    this.#backlog = undefined;

    const now = this.now();
    const ghost = this.#draw.seats.findIndex((seat) => seat.ghost);
    for (const step of this.#stepsLeft(ghost)) if (step.at <= now) backlog.addAction(ghost, step);

    for (const { event, refuse } of backlog.inOrder()) {
      const since = Math.min(backlog.since, this.#offlineSince(event.seat, event.at) ?? Infinity);
      if ("n" in event) this.#playDelayed(event, since, now, refuse);
      else this.#record({ ...event, at: now });
    }
  }

  /** When the racer dropped, if an action with this time was made in that drop. Any later one counts as it arrives. */
  #offlineSince(seat: number, at: Millis): Millis | undefined {
    return this.drops.isMadeOffline(seat, at) ? this.drops.droppedSince(seat) : undefined;
  }

  /**
   * Plays an action that an outage or a dropped connection delayed. This is the only place where a client's word on the
   * time is taken, and it is clamped to the stretch from `since` to `until` in which the racer could not be heard.
   */
  #playDelayed(claimed: ActionEvent, since: Millis, until: Millis, refuse?: Refuse): void {
    const { seat, n } = claimed;
    const racer = this.race.racers[seat]!;
    const pausedUntil = ("tiles" in claimed && racer.pausedUntil) || 0;
    const time = Math.min(Math.max(claimed.at, since, pausedUntil), until);
    if (refuse && this.#held.takes(seat, claimed, refuse, time)) return;
    if (n <= racer.lastNumber) return refuse?.(n, "repeated");
    // Its victim played on without knowing of it.
    if (claimed.type === "attack") return refuse?.(n, "too-late");

    // Delayed moves may earn other items, so a bomb that was not earned is played as the move that it also is.
    const action: ActionEvent =
      claimed.type === "bomb" && bombsOf(racer) === 0 ? { ...claimed, type: "move" } : claimed;
    const event = time < this.race.at ? { ...action, at: this.race.at, madeAt: time } : { ...action, at: time };
    this.#recordReconnect(event);
    const verdict = this.#record(event, claimed.at < Infinity ? time : undefined);
    if (!verdict.ok) refuse?.(n, verdict.reason);
  }

  /** Comes before a dropped racer's first playable action, if the race has gone on without them. */
  #recordReconnect(action: ActionEvent): void {
    const { seat } = action;
    const since = this.drops.droppedSince(seat);
    if (since === undefined || since >= this.race.at || this.#reconnected.has(seat)) return;
    const event = { type: "reconnect", seat, since, at: this.race.at } as const;
    const verdict = reduce(this.race, event);
    if (!verdict.ok || !reduce(verdict.race, action).ok) return;
    this.#reconnected.add(seat);
    this.#record(event);
  }

  /** A bot or a ghost goes on from wherever its seat stands. */
  #drive(seat: number): void {
    const { bot, ghost } = this.#draw.seats[seat]!;
    const { clock } = this.#context;
    const now = (): Millis => this.now();

    if (bot) {
      const act = (action: Action): boolean =>
        this.#record({ ...action, n: this.race.racers[seat]!.lastNumber + 1, seat, at: now() }).ok;
      const random = seeded(`${this.#draw.card.id} ${seat}`);
      this.#drivers.set(seat, new Bot({ seat, now, act, race: () => this.race }, skillOf(bot), random, clock));
    } else if (ghost) {
      // Its events keep their recorded times, so a late timer does not change its result.
      const record = (event: RaceEvent): EventResult =>
        this.#record({ ...event, at: Math.max(event.at, this.race.at) });
      this.#drivers.set(seat, new Ghost({ seat, now, record }, this.#stepsLeft(seat), clock));
    }
    this.#drivers.get(seat)?.play();
  }

  #stepsLeft(seat: number): GhostRun["steps"] {
    return this.#context.ghost?.steps.filter((step) => step.n > this.race.racers[seat]!.lastNumber) ?? [];
  }

  /** `madeAt` is the time on the racer's own clock, if they told it. */
  #record(event: RaceEvent, madeAt?: Millis): EventResult {
    const before = this.race;
    const verdict = reduce(before, event);
    if (!verdict.ok) return verdict;

    this.race = verdict.race;
    this.log.push(verdict.event);
    // No page resends a shared board's moves after a crash, so none is confirmed until the journal has it.
    if (this.#sharesBoard) this.#context.transport.holdUntilWritten();
    if ("n" in event) this.drops.noteAction(event.seat, timeOf(event));
    this.audience.sendEvent(verdict.event, this.#whoForesaw(event));
    if (event.type === "end") {
      this.stop();
      this.#context.ended();
    } else if ("seat" in event && !isDone(before.racers[event.seat]!) && isDone(this.race.racers[event.seat]!)) {
      if (this.race.racers[event.seat]!.finishedAt !== undefined) this.#finish(event.seat, madeAt);
      this.#watchDeadline();
    }
    return verdict;
  }

  /** A move on a board of one's own turns out as predicted. A finish is confirmed at once all the same. */
  #whoForesaw(event: RaceEvent): number | undefined {
    if (event.type !== "move" || this.#sharesBoard) return undefined;
    return isDone(this.race.racers[event.seat]!) ? undefined : event.seat;
  }

  /**
   * The board reached the racer late, and the last move reached the server late: one round trip in all. The credit for
   * it never gives a time that is better than the racer's own clock showed.
   */
  #finish(seat: number, madeAt: Millis = 0): void {
    const at = this.race.racers[seat]!.finishedAt!;
    const ghost = this.#draw.seats[seat]!.ghost && this.#context.ghost;
    const lag = ghost ? ghost.lag : Math.min(this.#context.roundTripOf(seat), at - madeAt);
    if (lag > 0) this.#record({ type: "credit", seat, lag, at });
    this.finishLine.noteFinish(at);
    this.#context.finished();
  }

  #watchDeadline(): void {
    const { racers, setup } = this.race;
    const people = racers.filter((_, seat) => this.#draw.seats[seat]!.person);
    const onlyBotsLeft = people.length > 0 && people.every(isDone);
    // A late bot can still lift its team, or beat a finisher's steps.
    const isBySteps = MODES[setup.rules.mode].decider === "steps";
    const botsMatter = setup.rules.teams || (isBySteps && people.some(({ finishedAt }) => finishedAt !== undefined));
    if (onlyBotsLeft && !botsMatter) this.#cutOff = Math.min(this.#cutOff, this.race.at + BOTS_ONLY_GRACE);

    const deadline = Math.min(deadlineOf(this.race), this.#cutOff, this.#context.lastCall());
    this.finishLine.setDeadline(deadline, !this.#context.isCutShort());
  }

  /** On a shared board, the order in which moves arrive decides, so no racer's own timing counts. */
  #keepsOwnTime(seat: number): boolean {
    return this.#draw.seats[seat]!.person !== undefined && !this.#sharesBoard;
  }

  get #sharesBoard(): boolean {
    return MODES[this.race.setup.rules.mode].sharesBoard;
  }
}
