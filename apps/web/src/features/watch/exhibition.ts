import { GAMES, PUZZLES, seeded, setUp, shuffled, simulateRace } from "@tilerace/engine";
import { BOT_NAMES, classicSettings, type Recording } from "@tilerace/protocol";
import { runInSlices } from "../../platform/time-slices.ts";

/** Between these skills a race takes about a minute, and either bot can win it. */
const SKILL = { least: 0.8, spread: 0.06 };

/** A duel between two bots. This browser plays it, so it costs the server nothing. The games take turns by `number`. */
export async function exhibition(number: number, cancel: AbortSignal): Promise<Recording> {
  const seed = String(Math.random());
  const random = seeded(seed);
  const { game, board: settings, rules } = classicSettings(GAMES[number % GAMES.length]!);
  const seats = shuffled([...BOT_NAMES], random)
    .slice(0, 2)
    .map((name, colour) => ({ name, colour, bot: "keen" as const, team: 0, startsAt: 0 }));
  const setup = setUp(game, rules, seats, PUZZLES[game].deal(settings, seed));
  const skills = seats.map(() => SKILL.least + SKILL.spread * random());
  const events = await runInSlices(simulateRace(setup, skills, seed), cancel);
  return { ...setup, id: seed, settings, seats, events };
}
