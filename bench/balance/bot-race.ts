import {
  CLASSIC_RULES,
  isDone,
  link,
  openRace,
  progressOf,
  reduce,
  seeded,
  skillOf,
  type Action,
  type LinkSettings,
  type Millis,
  type Rules,
  type Strength,
} from "@tilerace/engine";
import { Bot } from "../../apps/server/src/race/bot.ts";
import { manualClock } from "../../apps/server/src/testing/manual-clock.ts";

/** By seat. */
export interface Outcome {
  times: Millis[];
  progressAtWin: number[];
}

/** The server's own bots race on a clock that skips the waits. Nobody is cut off, so that the last has a time too. */
export function raceBots(
  strengths: readonly Strength[],
  settings: Partial<LinkSettings>,
  items: Rules["items"],
  seed: string,
): Outcome {
  const clock = manualClock();
  const seats = strengths.map(() => ({ team: 0, startsAt: 0 }));
  const rules = { ...CLASSIC_RULES, items };
  let race = openRace({ game: "link", rules, seats, board: link.deal(settings, seed), timeLimit: Infinity });
  let progressAtWin: number[] | undefined;

  for (const [seat, strength] of strengths.entries()) {
    const act = (action: Action): boolean => {
      const verdict = reduce(race, { ...action, seat, n: race.racers[seat]!.lastNumber + 1, at: clock.now() });
      if (!verdict.ok) return false;
      race = { ...verdict.race, firstFinishAt: undefined };
      if (isDone(race.racers[seat]!)) progressAtWin ??= seats.map((_, each) => progressOf(race, each));
      return true;
    };
    new Bot(
      { seat, now: () => clock.now(), act, race: () => race },
      skillOf(strength),
      seeded(`${seed} ${seat}`),
      clock,
    ).play();
  }
  clock.advanceUntil(() => race.racers.every(isDone));
  return { times: race.racers.map(({ finishedAt }) => finishedAt!), progressAtWin: progressAtWin! };
}
