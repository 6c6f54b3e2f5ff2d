import { deadlineOf, openRace, pick, playBot, PUZZLES, randomInt, range, runBots, seeded, thinkNow } from "../index.ts";
import { startRace } from "./races.ts";

const KINDS = [
  ["link", {}],
  ["link", { items: true }],
  ["link", { items: "catch-up" }],
  ["link", { mode: "grab" }],
  ["link", { teams: true }],
  ["slide", {}],
  ["slide", { teams: true }],
  ["slide", { mode: "fewest" }],
  ["slide", { mode: "fewest", teams: true }],
];
const SIZES = { link: { width: 6, height: 4 }, slide: { width: 3, height: 3 } };

/** A whole race of bots, with stalls, head starts, forfeits, removals, changes of timing and, if asked, delayed moves. */
export function unrulyRace(index, { racers, delays = true } = {}) {
  const random = seeded(`unruly ${index}`);
  const [game, rules] = KINDS[index % KINDS.length];
  const isShared = rules.mode === "grab";
  const seats = range(Math.min(racers ?? pick([1, 2, 2, 3, 5, 32], random), isShared ? 8 : 32));
  const starts = isShared || random() < 0.7 ? [] : seats.map(() => randomInt(8000, random));
  const board = PUZZLES[game].deal(SIZES[game], `unruly ${index}`);
  const run = startRace({ game, rules, teams: seats.map((seat) => seat % 3), starts, board });

  function* play(bot) {
    for (const wait of playBot(bot, 0.5 + 0.3 * random(), random)) yield wait > 0 && random() < 0.03 ? 15_000 : wait;
  }
  const planned = thinkNow(runBots(openRace(run.setup), play));
  const actedAt = seats.map((seat) => starts[seat] ?? 0);
  for (const event of planned.slice(0, -1)) {
    const { at, seat } = event;
    const isDelayed = delays && !isShared && random() < 0.1;
    const madeAt = isDelayed ? Math.max(actedAt[seat], at - randomInt(3000, random)) : at;
    actedAt[seat] = madeAt;
    // An upset makes some of the later events impossible, and the race refuses those.
    run.record(madeAt < at ? { ...event, madeAt } : event);
    run.record({ type: "credit", seat, lag: randomInt(300, random), at });
    if (random() > 1.5 / planned.length) continue;
    const victim = pick(seats, random);
    const timing = { limit: at + 20_000, extra: 0 };
    run.record({
      ...pick(
        [
          { type: "forfeit", seat: victim },
          { type: "remove", seat: victim },
          { type: "timing", timing },
        ],
        random,
      ),
      at,
    });
  }
  run.record({ type: "end", at: Math.max(run.race.at, deadlineOf(run.race)) });
  return run;
}
