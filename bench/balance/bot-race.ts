import {
  CLASSIC_RULES,
  isDone,
  link,
  openRace,
  playBot,
  progressOf,
  runBots,
  seeded,
  skillOf,
  thinkNow,
  type Action,
  type BotSeat,
  type LinkSettings,
  type Millis,
  type Rules,
  type Strength,
} from "@tilerace/engine";

/** By seat. */
export interface Outcome {
  times: Millis[];
  progressAtWin: number[];
}

/** The server's own bots race with no clock. Nobody is cut off, so that the last has a time too. */
export function raceBots(
  strengths: readonly Strength[],
  settings: Partial<LinkSettings>,
  items: Rules["items"],
  seed: string,
): Outcome {
  const seats = strengths.map(() => ({ team: 0, startsAt: 0 }));
  const rules = { ...CLASSIC_RULES, items };
  const race = openRace({ game: "link", rules, seats, board: link.deal(settings, seed), timeLimit: Infinity });
  const outcome: Outcome = { times: [], progressAtWin: [] };

  function play(bot: BotSeat): Iterator<Millis, void> {
    function act(action: Action): boolean {
      if (!bot.act(action)) return false;
      if (!isDone(bot.race().racers[bot.seat]!)) return true;
      if (outcome.times.length === 0) outcome.progressAtWin = seats.map((_, seat) => progressOf(bot.race(), seat));
      outcome.times[bot.seat] = bot.now();
      return true;
    }
    return playBot({ ...bot, act }, skillOf(strengths[bot.seat]!), seeded(`${seed} ${bot.seat}`));
  }
  thinkNow(runBots({ ...race, timing: { limit: Infinity, grace: Infinity, extra: 0 } }, play));
  return outcome;
}
