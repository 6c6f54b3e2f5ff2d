import type { Millis, Race, Racer } from "@tilerace/engine";
import type { Statistic } from "../games/game-ui.ts";
import { paceOf } from "../platform/language/formats.ts";

export function statisticOf(statistic: Statistic, race: Race, seat: number, now = race.at): string {
  const racer = race.racers[seat]!;
  if (statistic === "pace")
    return paceOf(racer.steps, timeRaced(racer, race.setup.seats[seat]!.startsAt, now)).toFixed(1);
  return String({ score: racer.score, combo: racer.bestCombo, steps: racer.steps }[statistic]);
}

/** While the first second runs, a step or two would read as a wild pace. */
function timeRaced({ finishedAt }: Racer, startsAt: Millis, now: Millis): Millis {
  return finishedAt === undefined ? Math.max(1000, now - startsAt) : finishedAt - startsAt;
}
