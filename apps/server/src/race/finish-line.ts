import { isDeepStrictEqual } from "node:util";
import { MAX_LAG_CREDIT, type Millis, type Race } from "@tilerace/engine";
import { Alarm, RECONNECT_WAIT, type Clock, type ServerMessage } from "@tilerace/protocol";
import type { Audience } from "./audience.ts";
import type { DropDetector } from "./drop-detector.ts";

type Settled = Extract<ServerMessage, { type: "settled" }>;

interface Runner {
  readonly race: Race;
  readonly audience: Audience;
  readonly drops: DropDetector;
  now(): Millis;
}

/** Ends a race once every racer has been heard up to its deadline, and tells the pages which finishes are final. */
export class FinishLine {
  /** What the pages were last told, for those that join later. */
  settled: Settled | undefined;

  readonly #runner: Runner;
  readonly #end: (at: Millis) => void;
  readonly #alarm: Alarm;
  #alarmAt: Millis = Infinity;
  #deadline: Millis = Infinity;
  #mayWait = true;
  /** Set when the wait for dropped racers begins, and never again. */
  #waitEndsAt: Millis | undefined;

  constructor(runner: Runner, clock: Clock, end: (at: Millis) => void) {
    this.#runner = runner;
    this.#end = end;
    this.#alarm = new Alarm(clock);
  }

  /** No finish with an earlier time than this can still arrive. */
  get settledUntil(): Millis {
    return this.#runner.drops.heardUntil - MAX_LAG_CREDIT;
  }

  setDeadline(deadline: Millis, mayWait: boolean): void {
    this.#deadline = deadline;
    this.#mayWait = mayWait;
    this.update();
  }

  /** The other racers are asked whether they finished sooner. */
  noteFinish(time: Millis): void {
    this.#runner.drops.rollCall(time + MAX_LAG_CREDIT + 1);
  }

  update(): void {
    if (this.#runner.race.ended) return;
    this.#broadcast();
    const at = this.#unheard().length > 0 ? Math.max(this.#deadline, this.#waitEndsAt ?? 0) : this.#deadline;
    if (at === this.#alarmAt) return;
    this.#alarmAt = at;
    this.#alarm.set(at - this.#runner.now(), () => this.#endOrWait());
  }

  stop(): void {
    this.#alarm.clear();
    this.#alarmAt = this.#deadline = Infinity;
  }

  #unheard(): number[] {
    return this.#mayWait ? this.#runner.drops.unheardSince(this.#deadline) : [];
  }

  /** A racer whose connection is up answers within a round trip, so nobody notices the wait for them. */
  #endOrWait(): void {
    const runner = this.#runner;
    if (this.#waitEndsAt !== undefined || this.#unheard().length === 0)
      return this.#end(Math.max(this.#deadline, runner.race.at));
    this.#waitEndsAt = runner.now() + RECONNECT_WAIT;
    runner.drops.rollCall(this.#deadline);
    this.update();
  }

  #broadcast(): void {
    const { race, audience, drops } = this.#runner;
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
