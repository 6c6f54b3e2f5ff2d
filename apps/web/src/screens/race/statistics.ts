import type { Millis, Race, Racer } from "@tilerace/engine";
import type { Statistic } from "../../boards/kit.ts";

export function statisticOf(statistic: Statistic, race: Race, seat: number, now = race.at): string {
  const racer = race.racers[seat]!;
  if (statistic === "pace") return paceOf(racer, race.setup.seats[seat]!.startsAt, now).toFixed(1);
  return String({ score: racer.score, combo: racer.bestCombo, steps: racer.steps }[statistic]);
}

/** Steps a second. While the first second runs, a step or two would read as a wild pace. */
function paceOf({ steps, finishedAt }: Racer, startsAt: Millis, now: Millis): number {
  return (
    (1000 * steps) / (finishedAt === undefined ? Math.max(1000, now - startsAt) : Math.max(1, finishedAt - startsAt))
  );
}
