import {
  deadlineOf,
  isDone,
  MODES,
  openRace,
  reduce,
  refuse,
  seeded,
  skillOf,
  type Millis,
  type NumberedAction,
  type Race,
  type RaceEvent,
  type Tile,
  type Verdict,
} from "@tilerace/engine";
import { Alarm, COUNTDOWN, type Clock, type Phase, type Saved, type ServerMessage } from "@tilerace/protocol";
import { Audience } from "./audience.ts";
import { Bot } from "./bot.ts";
import type { Draw } from "./draw.ts";
import { Ghost, type Run } from "./ghost.ts";
import { isPerson, type Member } from "./member.ts";
import type { Peer, Wire } from "./wire.ts";

/** Nobody wants to sit through a slow bot's last half minute. */
const BOTS_ONLY_GRACE: Millis = 3000;

export interface RunnerListener {
  started(): void;
  ended(): void;
}

/** Runs one race from its countdown to its end. It is the authority: it stamps each event with its own time. */
export class Runner {
  readonly draw: Draw;
  readonly log: RaceEvent[] = [];
  race: Race;

  readonly #clock: Clock;
  readonly #wire: Wire;
  readonly #listener: RunnerListener;
  readonly #audience: Audience;
  readonly #startSignal: Alarm;
  readonly #finishLine: Alarm;
  readonly #drivers: (Bot | Ghost)[] = [];
  /** Those who are still watching the countdown. */
  readonly #waiting = new Map<Peer, Member>();
  readonly #zero: Millis;
  /** The start signals up to this time on the race's clock have been given. */
  #signalled: Millis = -1;
  #deadline: Millis = Infinity;
  #saved: ServerMessage | undefined;

  constructor(draw: Draw, clock: Clock, wire: Wire, listener: RunnerListener) {
    this.draw = draw;
    this.race = openRace(draw.setup);
    this.#clock = clock;
    this.#wire = wire;
    this.#listener = listener;
    this.#audience = new Audience(clock, wire);
    this.#startSignal = new Alarm(clock);
    this.#finishLine = new Alarm(clock);
    this.#zero = clock.now() + COUNTDOWN;
    this.#startSignal.set(COUNTDOWN, () => this.#signal(0));
  }

  get phase(): Phase {
    if (this.race.ended) return "waiting";
    return this.#signalled < 0 ? "countdown" : "racing";
  }

  /** The race's clock. A timer can fire a millisecond early, so it never reads less than the last signal or event. */
  now(): Millis {
    const elapsed = this.#clock.now() - this.#zero;
    return this.#signalled < 0 ? Math.min(-1, elapsed) : Math.max(elapsed, this.#signalled, this.race.at);
  }

  seatOf(member: Member): number | undefined {
    const seat = this.draw.members.indexOf(member);
    return seat < 0 ? undefined : seat;
  }

  /** Brings a socket up to date. Joining, reloading and reconnecting are all this. */
  admit(peer: Peer, member: Member): void {
    const startsAt = this.#startOf(member);
    if (startsAt > this.#signalled && !this.race.ended) {
      this.#waiting.set(peer, member);
      this.#wire.send({ type: "countdown", card: this.draw.card, remaining: startsAt - this.now() }, [peer]);
      return;
    }
    this.#show([[peer, member]]);
    if (this.race.ended) this.#wire.send(this.#result(), [peer]);
    if (this.#saved) this.#wire.send(this.#saved, [peer]);
  }

  release(peer: Peer): void {
    this.#waiting.delete(peer);
    this.#audience.remove(peer);
  }

  submit(seat: number, action: NumberedAction): Verdict {
    if (this.draw.setup.seats[seat]!.startsAt > this.#signalled) return refuse("too-early");
    return this.#record({ ...action, seat, at: this.now() });
  }

  forfeit(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#record({ type: "forfeit", seat, at: Math.max(0, this.now()) });
  }

  /** On a shared board, rivals see what a racer has picked up. It is no part of the race's log. */
  select(seat: number, tile: Tile): void {
    if (this.phase === "racing" && MODES[this.race.setup.rules.mode].sharesBoard) {
      this.#audience.announce({ type: "selected", seat, tile });
    }
  }

  markSaved(saved: Saved): void {
    this.#saved = { type: "saved", race: this.draw.card.id, saved };
    this.#audience.announce(this.#saved);
  }

  dispose(): void {
    this.#startSignal.clear();
    this.#finishLine.clear();
    this.#audience.flush();
    for (const driver of this.#drivers) driver.stop();
  }

  #startOf(member: Member): Millis {
    return this.draw.setup.seats[this.seatOf(member) ?? -1]?.startsAt ?? 0;
  }

  /** The board leaves the server here, for each seat at its own start. */
  #signal(at: Millis): void {
    this.#signalled = at;
    if (at === 0) this.#listener.started();
    this.#show([...this.#waiting].filter(([, member]) => this.#startOf(member) <= at));
    this.draw.members.forEach((member, seat) => {
      if (this.#startOf(member) !== at) return;
      if (member.bot) this.#startBot(seat, skillOf(member.bot));
      if (member.run) this.#startGhost(seat, member.run);
    });

    const next = Math.min(...this.draw.setup.seats.map((seat) => seat.startsAt).filter((start) => start > at));
    if (next < Infinity) this.#startSignal.set(next - this.now(), () => this.#signal(next));
    this.#watchDeadline();
  }

  #show(arrivals: [Peer, Member][]): void {
    const snapshot: ServerMessage = { type: "snapshot", card: this.draw.card, race: this.race, at: this.now() };
    const peersWho = (race: boolean): Peer[] =>
      arrivals.filter(([, member]) => this.draw.members.includes(member) === race).map(([peer]) => peer);
    this.#audience.add(peersWho(true), "racer", snapshot);
    this.#audience.add(peersWho(false), "spectator", snapshot);
    for (const [peer] of arrivals) this.#waiting.delete(peer);
  }

  #startBot(seat: number, skill: number): void {
    const bot = new Bot(
      {
        seat,
        race: () => this.race,
        now: () => this.now(),
        act: (action) => this.submit(seat, { ...action, n: this.race.racers[seat]!.lastNumber + 1 }).ok,
      },
      skill,
      seeded(`${this.draw.card.id} ${seat}`),
      this.#clock,
    );
    this.#drivers.push(bot);
    bot.play();
  }

  /** A ghost's events keep their recorded times, so a late timer does not change its result. */
  #startGhost(seat: number, run: Run): void {
    const record = (event: RaceEvent): Verdict => this.#record({ ...event, at: Math.max(event.at, this.race.at) });
    const ghost = new Ghost({ seat, now: () => this.now(), record }, run, this.#clock);
    this.#drivers.push(ghost);
    ghost.play();
  }

  #record(event: RaceEvent): Verdict {
    const before = this.race;
    const verdict = reduce(before, event);
    if (!verdict.ok) return verdict;

    this.race = verdict.race;
    this.log.push(verdict.event);
    this.#audience.tell([verdict.event]);
    if ("n" in event) this.#creditLag(before, event.seat);
    if (event.type === "end") this.#finish();
    else if (this.#signalled >= 0) this.#watchDeadline();
    return verdict;
  }

  /** The board reached the racer late, and the last move reached the server late: one round trip in all. */
  #creditLag(before: Race, seat: number): void {
    const hasJustFinished = !isDone(before.racers[seat]!) && this.race.racers[seat]!.finishedAt !== undefined;
    const { run, roundTrip } = this.draw.members[seat]!;
    const lag = run?.lag ?? roundTrip.smallest;
    if (hasJustFinished && lag > 0) this.#record({ type: "credit", seat, lag, at: this.race.at });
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
    this.dispose();
    this.#show([...this.#waiting]);
    this.#audience.announce(this.#result());
    this.#listener.ended();
  }

  #result(): ServerMessage {
    const { card, seed, daily } = this.draw;
    return { type: "result", race: card.id, seed: daily ? "" : seed };
  }
}
