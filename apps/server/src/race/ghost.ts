import { timeOf, type Action, type Millis, type Outcome } from "@tilerace/engine";
import { Alarm, type Cancel, type Replay } from "@tilerace/protocol";
import type { RaceRunner } from "./runner.ts";

type Step = Action & { n: number; at: Millis; outcome?: Outcome };

/** What one seat of a replay did to its own board, timed from that seat's start. */
export interface GhostRun {
  name: string;
  /** The public id of whoever made it. */
  player?: string;
  /** `name` is an alias of theirs. */
  alias?: true;
  steps: Step[];
  /** The lag credit that was taken off its finish time. */
  lag: Millis;
}

/** A ghost races without items, so its bombs become moves, and its attacks and shields are left out. */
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

export function remainingGhostSteps({ context, race }: RaceRunner, seat: number): Step[] {
  return context.ghost?.steps.filter((step) => step.n > race.racers[seat]!.lastNumber) ?? [];
}

/** Plays a seat from the recorded run. Its steps go through the same rules as a person's actions. */
export function startGhost(runner: RaceRunner, seat: number): Cancel {
  const steps = remainingGhostSteps(runner, seat);
  const alarm = new Alarm(runner.context.clock);
  function scheduleNext(): void {
    const step = steps.shift();
    if (!step) return;
    alarm.set(step.at - runner.now(), () => {
      // A step keeps its recorded time, so a late timer does not change the ghost's result.
      runner.record({ ...step, seat, at: Math.max(step.at, runner.race.at) });
      scheduleNext();
    });
  }
  scheduleNext();
  return () => alarm.clear();
}
