import { playBot, seeded, skillOf, type Action, type Millis, type Strength } from "@tilerace/engine";
import { Alarm, type Cancel } from "@tilerace/protocol";
import type { RaceRunner } from "./runner.ts";

/** Plays one seat on the race's clock. */
export function startBot(runner: RaceRunner, seat: number, strength: Strength): Cancel {
  const now = (): Millis => runner.now();
  const act = (action: Action): boolean =>
    runner.record({ ...action, n: runner.race.racers[seat]!.lastNumber + 1, seat, at: now() }).ok;
  const random = seeded(`${runner.plan.card.id} ${seat}`);
  const player = playBot({ seat, now, act, race: () => runner.race }, skillOf(strength), random);
  const alarm = new Alarm(runner.context.clock);

  function playOn(): void {
    const step = player.next();
    if (!step.done) alarm.set(step.value, playOn);
  }
  playOn();
  return () => alarm.clear();
}
