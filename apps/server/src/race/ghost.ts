import { timeOf, type Action, type Millis, type Outcome, type RaceEvent } from "@tilerace/engine";
import { Alarm, type Clock, type Replay } from "@tilerace/protocol";

type Step = Action & { n: number; at: Millis; outcome?: Outcome };

/** What one seat of a replay did to its own board, timed from that seat's start. */
export interface GhostRun {
  name: string;
  /** The public id of whoever made it. */
  player?: string;
  steps: Step[];
  /** What was taken off its finish time for the network. */
  lag: Millis;
}

/** A ghost races without items, so its bombs become moves, and its attacks and shields go. */
export function ghostRunOf({ seats, events }: Replay, seat: number): GhostRun {
  const { name, player, startsAt } = seats[seat]!;
  const run: GhostRun = { name, player, steps: [], lag: 0 };
  for (const event of events) {
    if (!("seat" in event) || event.seat !== seat) continue;
    const when = { n: run.steps.length + 1, at: Math.max(0, timeOf(event) - startsAt) };

    if (event.type === "credit") run.lag = event.lag;
    else if (event.type === "give-up" || event.type === "forfeit") run.steps.push({ type: "give-up", ...when });
    else if (event.type === "hint") run.steps.push({ type: "hint", ...when });
    else if (event.type === "shuffle") run.steps.push({ type: "shuffle", ...when, outcome: event.outcome });
    else if ("tiles" in event) run.steps.push({ type: "move", tiles: event.tiles, ...when, outcome: event.outcome });
  }
  return run;
}

/** A ghost's seat at a race. Its steps go through the same checks as a person's. */
export interface GhostSeat {
  seat: number;
  now(): Millis;
  record(event: RaceEvent): void;
}

/** Plays one seat from a recorded run. */
export class Ghost {
  readonly #at: GhostSeat;
  readonly #steps: Step[];
  readonly #next: Alarm;
  #played = 0;

  constructor(at: GhostSeat, steps: Step[], clock: Clock) {
    this.#at = at;
    this.#steps = steps;
    this.#next = new Alarm(clock);
  }

  play(): void {
    const step = this.#steps[this.#played++];
    if (!step) return;
    this.#next.set(step.at - this.#at.now(), () => {
      this.#at.record({ ...step, seat: this.#at.seat });
      this.play();
    });
  }

  stop(): void {
    this.#next.clear();
  }
}
