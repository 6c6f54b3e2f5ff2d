import { isDeepStrictEqual } from "node:util";
import { deadlineOf, isDone, MAX_LAG_CREDIT, MODES, type Millis } from "@tilerace/engine";
import { Alarm, RECONNECT_WAIT, type ServerMessage } from "@tilerace/protocol";
import type { RaceRunner } from "./runner.ts";

/** Once every person is done, bots get only this long, so that nobody sits through a slow bot's last half minute. */
const BOTS_ONLY_GRACE: Millis = 3000;

type Settled = Extract<ServerMessage, { type: "settled" }>;

/** Ends a race once every racer's actions up to its deadline have arrived, and tells clients which finishes are final. */
export class FinishLine {
  /** The last such message, kept for clients that join later. */
  settled: Settled | undefined;

  readonly #runner: RaceRunner;
  readonly #alarm: Alarm;
  #alarmAt: Millis = Infinity;
  #deadline: Millis = Infinity;
  /** An end that comes before the one that the rules give. */
  #cutOff: Millis = Infinity;
  #waitsForDropped = true;
  /** A race waits for dropped racers only once, so this is never reset. */
  #waitEndsAt: Millis | undefined;

  constructor(runner: RaceRunner) {
    this.#runner = runner;
    this.#alarm = new Alarm(runner.context.clock);
  }

  /** No finish with an earlier time than this can still arrive. */
  get settledUntil(): Millis {
    return this.#runner.drops.heardUntil - MAX_LAG_CREDIT;
  }

  /** With `cutOff`, the race ends by that time. */
  updateDeadline(cutOff: Millis = Infinity): void {
    const { race, context } = this.#runner;
    this.#cutOff = Math.min(this.#cutOff, cutOff, this.#isOnlyBotsLeft() ? race.at + BOTS_ONLY_GRACE : Infinity);
    this.#deadline = Math.min(deadlineOf(race), this.#cutOff, context.hardDeadline());
    this.#waitsForDropped = !context.isCutShort();
    this.update();
  }

  /** Pings the other racers, in case an earlier finish is still on its way. */
  noteFinish(time: Millis): void {
    this.#runner.drops.confirmAt(time + MAX_LAG_CREDIT + 1);
  }

  /** Follows each check of the racers' connections. */
  update(): void {
    if (this.#runner.race.ended) return;
    this.#broadcastSettled();
    const isWaiting = this.#waitEndsAt !== undefined && this.#unheard().length > 0;
    const at = isWaiting ? Math.max(this.#deadline, this.#waitEndsAt!) : this.#deadline;
    if (at === this.#alarmAt) return;
    this.#alarmAt = at;
    this.#alarm.set(at - this.#runner.now(), () => this.#endOrWait());
  }

  stop(): void {
    this.#alarm.clear();
    this.#alarmAt = this.#deadline = this.#cutOff = Infinity;
  }

  /** False while a bot can still change a person's result, by lifting its team or by beating a finisher's steps. */
  #isOnlyBotsLeft(): boolean {
    const { race, plan } = this.#runner;
    const { mode, teams } = race.setup.rules;
    const people = race.racers.filter((_, seat) => plan.seats[seat]!.person);
    if (teams || people.length === 0 || !people.every(isDone)) return false;
    return MODES[mode].decider !== "steps" || people.every(({ finishedAt }) => finishedAt === undefined);
  }

  #unheard(): number[] {
    return this.#waitsForDropped ? this.#runner.drops.unheardSince(this.#deadline) : [];
  }

  /** A connected racer answers within a round trip, so only a dropped one causes a wait that anyone notices. */
  #endOrWait(): void {
    const runner = this.#runner;
    if (this.#waitEndsAt !== undefined || this.#unheard().length === 0)
      return void runner.record({ type: "end", at: Math.max(this.#deadline, runner.race.at) });
    this.#waitEndsAt = runner.now() + RECONNECT_WAIT;
    runner.drops.confirmAt(this.#deadline);
    this.update();
  }

  #broadcastSettled(): void {
    const { race, audience, drops } = this.#runner;
    // For most of a race there is nothing to report, and this runs twice a second in every room.
    if (!this.settled && !drops.hasDrops && race.racers.every(({ finishedAt }) => finishedAt === undefined)) return;
    const before = this.settled ?? { until: 0, awaited: [], offline: [] };
    const until = Math.max(this.settledUntil, before.until);
    const isWaiting = this.#waitEndsAt !== undefined && this.#runner.now() >= this.#deadline;
    const isDropped = (seat: number): boolean => drops.droppedSince(seat) !== undefined;
    const awaited = isWaiting ? this.#unheard().filter(isDropped) : [];
    const offline = drops.unheardSince(Infinity).filter(isDropped);

    const settlesFinish = race.racers.some(
      ({ finishedAt = Infinity }) => finishedAt >= before.until && finishedAt < until,
    );
    if (!settlesFinish && isDeepStrictEqual([awaited, offline], [before.awaited, before.offline])) return;
    this.settled = { type: "settled", until, awaited, offline };
    audience.broadcast(this.settled);
  }
}
