import type { Computation } from "../computation.ts";
import type { Millis } from "../puzzle.ts";
import { playBot, type BotSeat } from "../race/bot-player.ts";
import type { Action, RaceEvent } from "../race/events.ts";
import { openRace, type Race, type Setup } from "../race/race.ts";
import { deadlineOf, reduce } from "../race/reduce.ts";
import { seeded } from "../random.ts";

/** The log of a whole race between bots, with no clock. `skills` are by seat, from 0 to 1. */
export function simulateRace(setup: Setup, skills: number[], seed: string): Computation<RaceEvent[]> {
  if (skills.length !== setup.seats.length) throw new RangeError("Each seat needs one skill");
  return runBots(openRace(setup), (bot) => playBot(bot, skills[bot.seat]!, seeded(`${seed} ${bot.seat}`)));
}

/** Plays a race to its end, skipping the waits that each seat's player yields. Ties go to whoever began to wait first. */
export function* runBots(start: Race, play: (bot: BotSeat) => Iterator<Millis, void>): Computation<RaceEvent[]> {
  let race = start;
  let now = start.at;
  const events: RaceEvent[] = [];
  const waiting: { until: Millis; player: Iterator<Millis, void> }[] = [];

  function wait(until: Millis, player: Iterator<Millis, void>): void {
    waiting.splice(waiting.findLastIndex((other) => other.until <= until) + 1, 0, { until, player });
  }

  function act(seat: number, action: Action): boolean {
    const result = reduce(race, { ...action, n: race.racers[seat]!.lastNumber + 1, seat, at: now });
    if (!result.ok) return false;
    race = result.race;
    events.push(result.event);
    return true;
  }

  for (const [seat, { startsAt }] of start.setup.seats.entries())
    wait(Math.max(now, startsAt), play({ seat, race: () => race, now: () => now, act: (action) => act(seat, action) }));

  for (let next = waiting.shift(); next && next.until <= deadlineOf(race); next = waiting.shift()) {
    now = next.until;
    const step = next.player.next();
    if (!step.done) wait(now + Math.round(step.value), next.player);
    yield;
  }
  return [...events, { type: "end", at: deadlineOf(race) }];
}
