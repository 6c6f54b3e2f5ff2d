import {
  deadlineOf,
  isDone,
  MODES,
  openRace,
  reduce,
  refuse,
  type Millis,
  type NumberedAction,
  type Race,
  type RaceEvent,
  type Tile,
  type Verdict,
} from "@tilerace/engine";
import { Alarm, type Clock, type Phase, type Saved, type ServerMessage } from "@tilerace/protocol";
import { Audience } from "./audience.ts";
import { checkpointOf, type RunnerCheckpoint } from "./checkpoint.ts";
import type { Draw } from "./draw.ts";
import { driverFor, type Driver, type Track } from "./drivers.ts";
import { isPerson, type Member } from "./member.ts";
import { RaceClock } from "./race-clock.ts";
import { StartGate, type Arrival, type Waits } from "./start-gate.ts";
import type { Peer, Wire } from "./wire.ts";

/** Nobody wants to sit through a slow bot's last half minute. */
const BOTS_ONLY_GRACE: Millis = 3000;

export interface RunnerListener {
  /** The clock has begun to run, for the first time or after a restart. */
  started(): void;
  /** A racer has solved their board. */
  finished(): void;
  ended(): void;
}

/** Where a race stood when its process stopped. */
export interface Resumption {
  race: Race;
  log: RaceEvent[];
  at: Millis;
  restarts: number;
  saved?: Saved;
}

/** Runs one race from its countdown to its end. It is the authority: it stamps each event with its own time. */
export class Runner {
  readonly draw: Draw;
  readonly log: RaceEvent[];
  race: Race;

  readonly #clock: Clock;
  readonly #wire: Wire;
  readonly #listener: RunnerListener;
  readonly #audience: Audience;
  readonly #gate: StartGate;
  readonly #finishLine: Alarm;
  readonly #drivers: Driver[] = [];
  readonly #time: RaceClock;
  readonly #restarts: number;
  #isAttended: boolean;
  #deadline: Millis = Infinity;
  #saved: Saved | undefined;

  constructor(draw: Draw, clock: Clock, wire: Wire, listener: RunnerListener, waits: Waits, resumption?: Resumption) {
    this.draw = draw;
    this.race = resumption?.race ?? openRace(draw.setup);
    this.log = resumption?.log ?? [];
    this.#clock = clock;
    this.#wire = wire;
    this.#listener = listener;
    this.#audience = new Audience(clock, wire);

    this.#finishLine = new Alarm(clock);
    this.#time = new RaceClock(clock, resumption?.at ?? 0);
    this.#restarts = resumption?.restarts ?? 0;
    this.#saved = resumption?.saved;
    this.#gate = new StartGate(
      draw,
      this.#time,
      clock,
      {
        countingDown: (peer, remaining) =>
          wire.send({ type: "countdown", card: draw.card, remaining, restarts: this.#restarts }, [peer]),
        signalled: (at, arrivals) => this.#start(at, arrivals),
      },
      waits,
    );

    const isRacing = (member: Member, seat: number): boolean => isPerson(member) && !isDone(this.race.racers[seat]!);
    const missing = resumption ? draw.members.filter(isRacing) : [];
    this.#isAttended = missing.length === 0;
    if (!this.race.ended) this.#gate.begin(missing);
  }

  get phase(): Phase {
    if (this.race.ended) return "waiting";
    return this.#time.isRunning ? "racing" : "countdown";
  }

  /** Nobody had finished before a restart, and nobody came back after it. That is the server's doing, and no one's loss. */
  get isDeserted(): boolean {
    const { racers } = this.race;
    return !this.#isAttended && this.draw.members.every((member, seat) => !isPerson(member) || racers[seat]!.gaveUp);
  }

  /** The race's clock. Once it runs, it never reads less than the last event. */
  now(): Millis {
    return this.phase === "countdown" ? this.#time.now() : Math.max(this.#time.now(), this.race.at);
  }

  seatOf(member: Member): number | undefined {
    const seat = this.draw.members.indexOf(member);
    return seat < 0 ? undefined : seat;
  }

  /** Brings a socket up to date. Joining, reloading and reconnecting are all this. */
  admit(peer: Peer, member: Member): void {
    if (this.seatOf(member) !== undefined) this.#isAttended = true;
    if (!this.race.ended && this.#gate.hold(peer, member)) return;
    this.#show([[peer, member]]);
    if (this.race.ended) this.#wire.send(this.#result(), [peer]);
    if (this.#saved) this.#wire.send({ type: "saved", race: this.draw.card.id, saved: this.#saved }, [peer]);
  }

  release(peer: Peer): void {
    this.#gate.release(peer);
    this.#audience.remove(peer);
  }

  submit(seat: number, action: NumberedAction): Verdict {
    if (this.draw.setup.seats[seat]!.startsAt > this.#time.signalled) return refuse("too-early");
    // Keys added after a spread give each event a shape of its own, which slows all that reads it.
    return this.#record(Object.assign({}, action, { seat, at: this.now() }));
  }

  forfeit(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#record({ type: "forfeit", seat, at: Math.max(this.#time.from, this.now()) });
  }

  /** On a shared board, rivals see what a racer has picked up. It is no part of the race's log. */
  select(seat: number, tile: Tile): void {
    if (this.phase === "racing" && MODES[this.race.setup.rules.mode].sharesBoard) {
      this.#audience.announce({ type: "selected", seat, tile });
    }
  }

  markSaved(saved: Saved): void {
    this.#saved = saved;
    this.#audience.announce({ type: "saved", race: this.draw.card.id, saved });
  }

  checkpoint(): RunnerCheckpoint {
    const draw = { ...this.draw, members: this.draw.members.map(checkpointOf) };
    return { draw, clock: this.#time.checkpoint(), saved: this.#saved };
  }

  dispose(): void {
    this.#gate.close();
    this.#finishLine.clear();
    this.#audience.flush();
    for (const driver of this.#drivers) driver.stop();
  }

  /** The board leaves the server here, for each seat at its own start. */
  #start(at: Millis, arrivals: Arrival[]): void {
    if (at === this.#time.from) this.#listener.started();
    this.#show(arrivals);

    const track: Track = { race: () => this.race, now: () => this.now(), record: (event) => this.#record(event) };
    this.draw.members.forEach((member, seat) => {
      const driver = this.#gate.startOf(member) === at ? driverFor(this.draw, seat, track, this.#clock) : undefined;
      if (!driver) return;
      this.#drivers.push(driver);
      driver.play();
    });
    this.#watchDeadline();
  }

  #show(arrivals: Arrival[]): void {
    const { draw, race } = this;
    const snapshot: ServerMessage = {
      type: "snapshot",
      card: draw.card,
      race,
      at: this.now(),
      restarts: this.#restarts,
    };
    const peersWho = (races: boolean): Peer[] =>
      arrivals.filter(([, member]) => draw.members.includes(member) === races).map(([peer]) => peer);
    this.#audience.add(peersWho(true), "racer", snapshot);
    this.#audience.add(peersWho(false), "spectator", snapshot);
  }

  #record(event: RaceEvent): Verdict {
    const before = this.race;
    const verdict = reduce(before, event);
    if (!verdict.ok) return verdict;

    this.race = verdict.race;
    this.log.push(verdict.event);
    this.#audience.tell(verdict.event, this.#whoForesaw(event));
    if ("n" in event && !isDone(before.racers[event.seat]!) && this.race.racers[event.seat]!.finishedAt !== undefined) {
      this.#creditLag(event.seat);
      this.#listener.finished();
    }
    if (event.type === "end") this.#finish();
    else if (this.#time.isRunning && isDone(this.race.racers[event.seat]!)) this.#watchDeadline();
    return verdict;
  }

  /** A move on a board of one's own turns out as predicted. A finish is confirmed at once all the same. */
  #whoForesaw(event: RaceEvent): Peer | undefined {
    if (event.type !== "move" || MODES[this.race.setup.rules.mode].sharesBoard) return undefined;
    return isDone(this.race.racers[event.seat]!) ? undefined : this.draw.members[event.seat]!.peer;
  }

  /** The board reached the racer late, and the last move reached the server late: one round trip in all. */
  #creditLag(seat: number): void {
    const { run, roundTrip } = this.draw.members[seat]!;
    const lag = run?.lag ?? roundTrip.smallest;
    if (lag > 0) this.#record({ type: "credit", seat, lag, at: this.race.at });
  }

  #watchDeadline(): void {
    const { racers, setup } = this.race;
    const people = racers.filter((_, seat) => isPerson(this.draw.members[seat]!));
    const onlyBotsLeft = people.length > 0 && people.every(isDone) && !setup.rules.teams;
    const deadline = Math.min(deadlineOf(this.race), onlyBotsLeft ? this.now() + BOTS_ONLY_GRACE : Infinity);
    if (deadline >= this.#deadline) return;

    this.#deadline = deadline;
    this.#finishLine.set(deadline - this.now(), () =>
      this.#record({ type: "end", at: Math.max(deadline, this.race.at) }),
    );
  }

  #finish(): void {
    this.#show(this.#gate.close());
    this.dispose();
    this.#audience.announce(this.#result());
    this.#listener.ended();
  }

  #result(): ServerMessage {
    const { card, seed, daily } = this.draw;
    return { type: "result", race: card.id, seed: daily ? "" : seed };
  }
}
