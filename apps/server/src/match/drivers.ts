import { seeded, skillOf, type Millis, type Race, type RaceEvent, type Verdict } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import { Bot, type BotSeat } from "./bot.ts";
import type { Draw } from "./draw.ts";
import { Ghost } from "../race/ghost.ts";

/** Plays a seat that has no person in it. */
export type Driver = Bot | Ghost;

/** As much of a running race as a driver needs. */
export interface Track {
  race: () => Race;
  now: () => Millis;
  record: (event: RaceEvent) => Verdict;
}

/** Undefined for a person's seat. A driver goes on from wherever its seat stands. */
export function driverFor(draw: Draw, seat: number, { race, now, record }: Track, clock: Clock): Driver | undefined {
  const { bot, run } = draw.members[seat]!;
  const lastNumber = (): number => race().racers[seat]!.lastNumber;

  if (bot) {
    const act: BotSeat["act"] = (action) => record({ ...action, n: lastNumber() + 1, seat, at: now() }).ok;
    return new Bot({ seat, race, now, act }, skillOf(bot), seeded(`${draw.card.id} ${seat}`), clock);
  }
  if (!run) return undefined;

  // A ghost's events keep their recorded times, so a late timer does not change its result.
  const onTime = (event: RaceEvent): Verdict => record({ ...event, at: Math.max(event.at, race().at) });
  const steps = run.steps.filter((step) => step.n > lastNumber());
  return new Ghost({ seat, now, record: onTime }, { ...run, steps }, clock);
}
