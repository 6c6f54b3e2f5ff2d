import { boardOf, CLASSIC_RULES, link, openRace, PUZZLES, reduce, setUp, thinkNow } from "../index.ts";

/** A race that a test plays by hand, keeping its log. */
export function startRace({
  game = "link",
  rules = {},
  teams = [0, 1],
  starts = [],
  board = link.deal({}, "race"),
} = {}) {
  const seats = teams.map((team, seat) => ({ team, startsAt: starts[seat] ?? 0 }));
  const setup = setUp(game, { ...CLASSIC_RULES, ...rules }, seats, board);
  const run = {
    setup,
    race: openRace(setup),
    log: [],
    /** Gives the refusal, if there is one. */
    record(event) {
      const result = reduce(run.race, event);
      if (!result.ok) return result.reason;
      run.race = result.race;
      run.log.push(result.event);
      return undefined;
    },
    act: (seat, at, action) => run.record({ n: run.race.racers[seat].lastNumber + 1, ...action, seat, at }),
    advice: (seat) => thinkNow(PUZZLES[game].suggestMoves(boardOf(run.race, seat)))[0],
    move: (seat, at) => run.act(seat, at, { type: "move", tiles: run.advice(seat) }),
    clear(seat, at) {
      while (run.advice(seat)) if (run.move(seat, at)) throw new Error("A move was refused");
    },
    give(seat, ...items) {
      run.race = { ...run.race, racers: run.race.racers.with(seat, { ...run.race.racers[seat], items }) };
    },
  };
  return run;
}
