import { isDeepStrictEqual } from "node:util";
import {
  bombsOf,
  deadlineOf,
  isDone,
  MODES,
  reduce,
  refuse,
  seeded,
  skillOf,
  type Action,
  type Millis,
  type Race,
  type RaceEvent,
  type Tile,
  type TimedAction,
  type Timing,
  type Verdict,
} from "@tilerace/engine";
import { Alarm, MOST_TIMINGS, type Clock } from "@tilerace/protocol";
import { Audience } from "./audience.ts";
import { Backlog, type Decline } from "./backlog.ts";
import { Bot } from "./bot.ts";
import type { Draw } from "./deal.ts";
import { Ghost, type Run } from "./ghost.ts";
import { HeldActions } from "./held-actions.ts";
import type { Wire } from "./wire.ts";

/** Nobody wants to sit through a slow bot's last half minute. */
const BOTS_ONLY_GRACE: Millis = 3000;
/** After a stall, every socket's waiting frames are read within this time. */
const GATHERING: Millis = 50;

/** What a race needs of the room that it is in. */
export interface RaceContext {
  clock: Clock;
  wire: Wire;
  /** What the ghost repeats, if the race has one. */
  ghost?: Run;
  raceTime(): Millis;
  roundTripOf(seat: number): Millis;
  timing(): Timing;
  /** When the race ends whatever its timing says. */
  lastCall(): Millis;
  /** A racer has solved their board. */
  finished(): void;
  ended(): void;
}

/** Runs one race: stamps each event with its time, folds it, logs it and passes it on. The room says when it may run. */
export class RaceRunner {
  readonly audience: Audience;
  readonly log: RaceEvent[];
  race: Race;

  readonly #draw: Draw;
  readonly #context: RaceContext;
  readonly #finishLine: Alarm;
  readonly #gathering: Alarm;
  readonly #held: HeldActions;
  readonly #drivers = new Map<number, Bot | Ghost>();
  /** The seats that start up to this time have been given their boards. */
  #signalled: Millis = -1;
  #deadline: Millis = Infinity;
  /** The earliest time that `endAt` has been given. */
  #cutOff: Millis = Infinity;
  #timings = 0;
  #backlog: Backlog | undefined;

  /** `race` is the fold of `log`. */
  constructor(draw: Draw, race: Race, log: RaceEvent[], context: RaceContext) {
    this.race = race;
    this.log = log;
    this.audience = new Audience(context.clock, context.wire);
    this.#draw = draw;
    this.#context = context;
    this.#finishLine = new Alarm(context.clock);
    this.#gathering = new Alarm(context.clock);
    this.#held = new HeldActions(this, context.clock);
  }

  /** The race's clock. It never reads less than the last event. */
  now(): Millis {
    return Math.max(this.#context.raceTime(), this.race.at);
  }

  /** Lets the seats that start by this time play, once any backlog is played. */
  run(signalled: Millis): void {
    this.#signalled = signalled;
    this.#catchUp();
    for (const [seat, { startsAt }] of this.race.setup.seats.entries()) {
      if (startsAt <= signalled && !this.#drivers.has(seat)) this.#drive(seat);
    }
    this.followRoom();
  }

  /** The room may have changed when the race ends. While the clock stands, that waits for the next `run`. */
  followRoom(): void {
    if (this.#backlog || this.#signalled < 0 || this.race.ended) return;
    const timing = this.#context.timing();
    const before = this.race.timing ?? { limit: this.race.setup.timeLimit, extra: 0 };
    if (!isDeepStrictEqual(timing, before) && this.#timings++ < MOST_TIMINGS)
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

  submit(seat: number, action: TimedAction, decline: Decline): void {
    // A crash can take the word of a seat's start with it. The rules still refuse an action from before that start.
    if (this.#backlog) return this.#backlog.addAction(seat, action, decline);
    if (this.race.setup.seats[seat]!.startsAt > this.#signalled) return decline(action.n, "too-early");
    if (this.#held.takes(seat, action, decline)) return undefined;

    // With the spread first, or with Object.assign, V8 can give each event a shape of its own, at a kilobyte a move.
    const verdict = this.#record({ seat, ...action, at: this.now() }, action.at);
    if (!verdict.ok) decline(action.n, verdict.reason);
  }

  forfeit(seat: number): void {
    if (this.#backlog) this.#backlog.addForfeit(seat);
    else this.#record({ type: "forfeit", seat, at: this.now() });
  }

  /** On a shared board, rivals see what a racer has picked up. It is no part of the race's log. */
  select(seat: number, tile: Tile): void {
    if (!this.race.ended && MODES[this.race.setup.rules.mode].sharesBoard) {
      this.audience.announce({ type: "selected", seat, tile });
    }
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
    this.#finishLine.clear();
    this.#deadline = this.#cutOff = Infinity;
    for (const driver of this.#drivers.values()) driver.stop();
    this.#drivers.clear();
  }

  #catchUp(): void {
    const backlog = this.#backlog;
    if (!backlog) return;
    this.#backlog = undefined;
    this.#gathering.clear();

    const now = this.now();
    const ghost = this.#draw.seats.findIndex((seat) => seat.ghost);
    for (const step of this.#stepsLeft(ghost)) if (step.at <= now) backlog.addAction(ghost, step);

    for (const { event, at, decline } of backlog.inOrder(now)) {
      if ("n" in event && decline && this.#held.takes(event.seat, event, decline, at)) continue;
      const verdict = this.#recordLate({ ...event, at }, event.at);
      if (!verdict.ok && "n" in event) decline?.(event.n, verdict.reason);
    }
  }

  /**
   * An attack's victim played on without knowing of it, so it is not made. And moves that are played late may earn other
   * items, so a bomb that was not earned is played as the move that it also is.
   */
  #recordLate(event: RaceEvent, claimedAt: Millis): Verdict {
    if (event.type === "attack") return refuse("too-late");
    const isUnearned = event.type === "bomb" && bombsOf(this.race.racers[event.seat]!) === 0;
    return this.#record(isUnearned ? { ...event, type: "move" } : event, claimedAt < Infinity ? event.at : undefined);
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
      const record = (event: RaceEvent): Verdict => this.#record({ ...event, at: Math.max(event.at, this.race.at) });
      this.#drivers.set(seat, new Ghost({ seat, now, record }, this.#stepsLeft(seat), clock));
    }
    this.#drivers.get(seat)?.play();
  }

  #stepsLeft(seat: number): Run["steps"] {
    return this.#context.ghost?.steps.filter((step) => step.n > this.race.racers[seat]!.lastNumber) ?? [];
  }

  /** `madeAt` is the time on the racer's own clock, if they told it. */
  #record(event: RaceEvent, madeAt?: Millis): Verdict {
    const before = this.race;
    const verdict = reduce(before, event);
    if (!verdict.ok) return verdict;

    this.race = verdict.race;
    this.log.push(verdict.event);
    this.audience.tell(verdict.event, this.#whoForesaw(event));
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
    if (event.type !== "move" || MODES[this.race.setup.rules.mode].sharesBoard) return undefined;
    return isDone(this.race.racers[event.seat]!) ? undefined : event.seat;
  }

  /**
   * The board reached the racer late, and the last move reached the server late: one round trip in all. The credit for
   * it never gives a time that is better than the racer's own clock showed.
   */
  #finish(seat: number, madeAt: Millis = 0): void {
    const { at } = this.race;
    const ghost = this.#draw.seats[seat]!.ghost && this.#context.ghost;
    const lag = ghost ? ghost.lag : Math.min(this.#context.roundTripOf(seat), at - madeAt);
    if (lag > 0) this.#record({ type: "credit", seat, lag, at });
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
    if (deadline === this.#deadline || this.race.ended) return;
    this.#deadline = deadline;
    this.#finishLine.set(deadline - this.now(), () =>
      this.#record({ type: "end", at: Math.max(deadline, this.race.at) }),
    );
  }
}
