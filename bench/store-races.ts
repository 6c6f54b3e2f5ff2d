import {
  boardOf,
  deadlineOf,
  openRace,
  PUZZLES,
  reduce,
  seeded,
  setUp,
  thinkNow,
  type Game,
  type Race,
  type RaceEvent,
  type Random,
} from "@tilerace/engine";
import { classicSettings } from "@tilerace/protocol";
import type { RaceRecord } from "../apps/server/src/records/record.ts";
import { secret } from "../apps/server/src/secrets.ts";

const SKILL = 0.7;

/** A classic race between two people, as the bots imitate them. */
export function playRace(game: Game, kind: "quick" | "friends"): RaceRecord {
  const { board: settings, rules } = classicSettings(game);
  const seed = secret();
  const random = seeded(seed);
  const seats = [0, 1].map((team) => ({ team, startsAt: 0 }));
  let race = openRace(setUp(game, rules, seats, PUZZLES[game].deal(settings, seed)));

  const log: RaceEvent[] = [];
  const record = (event: RaceEvent): void => {
    const verdict = reduce(race, event);
    if (!verdict.ok) return;
    race = verdict.race;
    log.push(verdict.event);
  };
  const moves = seats.flatMap((_, seat) => runAlone(race, seat, random));
  for (const move of moves.toSorted((a, b) => a.at - b.at)) record(move);
  record({ type: "end", at: deadlineOf(race) });

  const racers = ["Ann", "Bo"].map((name, colour) => ({ person: { key: name }, name, colour }));
  return {
    id: secret(),
    kind,
    settings,
    seed,
    isFreshBoard: true,
    isPublic: kind === "quick",
    seats: racers,
    race,
    log,
  };
}

function runAlone(start: Race, seat: number, random: Random): RaceEvent[] {
  const moves: RaceEvent[] = [];
  let race = start;
  for (;;) {
    const plan = thinkNow(PUZZLES[race.setup.game].planBotMoves(boardOf(race, seat), SKILL, random));
    if (plan.length === 0) return moves;
    for (const { tiles, after } of plan) {
      const verdict = reduce(race, { type: "move", tiles, n: moves.length + 1, seat, at: race.at + Math.round(after) });
      if (!verdict.ok) return moves;
      race = verdict.race;
      moves.push(verdict.event);
    }
  }
}
