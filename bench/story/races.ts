import {
  CLASSIC_RULES,
  openRace,
  pick,
  playBot,
  PUZZLES,
  range,
  runBots,
  seeded,
  setUp,
  storyOf,
  thinkNow,
  type BoardSettings,
  type BotSeat,
  type Game,
  type Millis,
  type Random,
  type Rules,
  type Story,
} from "@tilerace/engine";

/** Weights and the director are tuned on one family of seeds, and the figures come from the other. */
export type Family = "tuning" | "held-out";

const SIZES: Record<Game, Partial<BoardSettings>[]> = {
  link: [
    { width: 6, height: 4 },
    { width: 8, height: 6 },
    { width: 12, height: 7 },
    { width: 14, height: 8 },
  ],
  slide: [
    { width: 3, height: 3 },
    { width: 4, height: 3 },
    { width: 4, height: 4 },
    { width: 5, height: 5 },
  ],
};
/** What is listed twice is drawn twice as often. */
const RULES: Record<Game, Partial<Rules>[]> = {
  link: [{}, {}, {}, { items: true }, { items: "catch-up" }, { mode: "grab" }],
  slide: [{}, {}, {}, { mode: "fewest" }],
};
const FIELDS = [2, 2, 2, 2, 3, 4, 4, 6, 8, 16];
/** How far apart a field's skills can be. The server's four strengths are a third apart. */
const SKILL_RANGES = [0.05, 0.25, 1];
const TEAM_SHARE = 0.15;
const HEAD_START_SHARE = 0.1;
const MAX_HEAD_START: Millis = 15_000;

/** Bots never stall as people do, so in some races they are made to. The lengths are a guess: a Pareto tail. */
const STALLING_SHARE = 1 / 3;
const TIME_BETWEEN_STALLS: Millis = 90_000;
const MIN_STALL: Millis = 5000;
const MAX_STALL: Millis = 120_000;
const STALL_TAIL = 1.2;

export interface BotRace {
  story: Story;
  isClose: boolean;
  hasStalls: boolean;
}

export function playRace(family: Family, index: number): BotRace {
  const seed = `story ${family} ${index}`;
  const random = seeded(seed);
  const game = index % 2 === 0 ? "link" : "slide";
  const rules = { ...CLASSIC_RULES, ...pick(RULES[game], random) };
  const isShared = rules.mode === "grab";
  const racers = Math.min(pick(FIELDS, random), isShared ? 8 : Infinity);
  rules.teams = !isShared && racers >= 4 && random() < TEAM_SHARE;

  const headStart = !isShared && random() < HEAD_START_SHARE ? MAX_HEAD_START : 0;
  const seats = range(racers).map((seat) => ({ team: seat % 2, startsAt: Math.round(headStart * random()) }));
  const setup = setUp(game, rules, seats, PUZZLES[game].deal(pick(SIZES[game], random), seed));

  const skillRange = pick(SKILL_RANGES, random);
  const lowest = (1 - skillRange) * random();
  const skills = seats.map(() => lowest + skillRange * random());
  const hasStalls = random() < STALLING_SHARE;

  function play(bot: BotSeat): Iterator<Millis, void> {
    const own = seeded(`${seed} ${bot.seat}`);
    const waits = playBot(bot, skills[bot.seat]!, own);
    return hasStalls ? withStalls(waits, own) : waits;
  }
  const story = storyOf(setup, thinkNow(runBots(openRace(setup), play)));
  return { story, isClose: skillRange === SKILL_RANGES[0], hasStalls };
}

function* withStalls(waits: Iterable<Millis>, random: Random): Generator<Millis, void> {
  for (const wait of waits) {
    const isStall = wait > 0 && random() < wait / TIME_BETWEEN_STALLS;
    yield wait + (isStall ? Math.min(MAX_STALL, MIN_STALL * (1 - random()) ** (-1 / STALL_TAIL)) : 0);
  }
}
