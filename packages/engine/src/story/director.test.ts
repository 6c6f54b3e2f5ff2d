import { expect, test } from "vitest";
import { Director, DIRECTOR_LOOKAHEAD, link, openRace, range, seeded, shuffled, Story, storyOf } from "../index.ts";
import { startRace } from "../testing/races.ts";
import { unrulyRace } from "../testing/unruly-races.ts";

const RUNS = range(18).map((index) => unrulyRace(index, { racers: 3 + (index % 6) }));

function timesIn({ race }) {
  return range(Math.ceil(Math.min(race.at, 60_000) / 100) + 10).map((frame) => 100 * frame);
}

test("a shot is the same live, in any order, and with only the lookahead known", () => {
  for (const run of RUNS) {
    const times = timesIn(run);
    const whole = new Director(storyOf(run.setup, run.log), 2);
    const expected = new Map(shuffled(times, seeded("order")).map((time) => [time, whole.shotAt(time)]));

    const story = new Story(openRace(run.setup));
    const live = new Director(story, 2);
    const log = [...run.log];
    const shots = times.map((time) => {
      while (log.length > 0 && log[0].at < time + DIRECTOR_LOOKAHEAD) story.add(log.shift());
      // A guess beyond what is known must leave no trace.
      live.shotAt(time + 5000);
      return live.shotAt(time);
    });
    expect(shots).toEqual(times.map((time) => expected.get(time)));
  }
});

test("cuts are four seconds apart, and a seat that stays keeps its position", () => {
  let cuts = 0;
  for (const run of RUNS) {
    const director = new Director(storyOf(run.setup, run.log), 2);
    let shot = { at: 0, seats: director.shotAt(0) };
    for (const at of timesIn(run)) {
      const seats = director.shotAt(at);
      if (seats.join() === shot.seats.join()) continue;
      expect(new Set(seats).size).toBe(2);
      expect(at - shot.at).toBeGreaterThanOrEqual(4000);
      expect([seats[0] === shot.seats[1], seats[1] === shot.seats[0]]).toEqual([false, false]);
      shot = { at, seats };
      cuts++;
    }
  }
  expect(cuts).toBeGreaterThan(RUNS.length);
});

test("it cuts to a finish that nobody saw coming just before it happens", () => {
  const run = startRace({ teams: [0, 1, 2], board: link.deal({ width: 6, height: 4 }, "surprise") });
  for (const at of [1000, 3000, 5000, 7000, 9000]) for (const seat of [0, 1]) run.move(seat, at);
  run.clear(2, 10_000);
  const director = new Director(storyOf(run.setup, run.log), 2);
  expect([8900, 9500].map((time) => director.shotAt(time).includes(2))).toEqual([false, true]);
});

test("it shows everybody if there are boards enough", () => {
  expect(new Director(new Story(startRace().race), 4).shotAt(1000)).toEqual([0, 1]);
});

test("one team never has every board", () => {
  const run = startRace({
    teams: [0, 0, 1, 1],
    rules: { teams: true },
    board: link.deal({ width: 6, height: 4 }, "teams"),
  });
  for (const at of range(10)) for (const seat of [0, 1]) run.move(seat, 1000 * (at + 1));
  const director = new Director(storyOf(run.setup, run.log), 2);
  for (const time of [0, 5000, 10_000]) expect(director.shotAt(time).filter((seat) => seat < 2)).toHaveLength(1);
});
