import { expect, test } from "vitest";
import {
  analyse,
  boardOf,
  fold,
  link,
  PUZZLES,
  range,
  seeded,
  slide,
  standingsOf,
  Story,
  storyOf,
  winnersOf,
} from "../index.ts";
import { startRace } from "../testing/races.ts";
import { unrulyRace } from "../testing/unruly-races.ts";

const RUNS = range(90).map((index) => unrulyRace(index));

/** Times between events and on them, each with the log so far and its plain fold. */
function momentsOf({ setup, log, race }) {
  const random = seeded(`${log.length}`);
  const times = range(3).flatMap(() => [random() * race.at, log[Math.floor(random() * log.length)].at]);
  return [0, ...times, race.at - 1, race.at].map((time) => {
    const events = log.filter(({ at }) => at <= time);
    return { time, events, race: fold(setup, events).race };
  });
}

/** Each seat moves at its own steady gap until `until`. */
function playEvenly(run, gaps, until) {
  for (let at = run.race.at + 100; at <= until; at += 100)
    for (const [seat, gap] of gaps.entries()) if (at % gap === 0 && run.advice(seat)) run.move(seat, at);
}

test("nothing later in the log changes how a moment is told", () => {
  for (const run of RUNS) {
    const story = storyOf(run.setup, run.log);
    for (const { time, events } of momentsOf(run)) {
      const partial = storyOf(run.setup, events);
      expect(story.at(time)).toEqual(partial.at(time));
      expect(story.leads.filter(({ at }) => at <= time)).toEqual(partial.leads);
    }
  }
});

test("the work left, the lead and its holder agree with the standings", () => {
  for (const run of RUNS) {
    const story = storyOf(run.setup, run.log);
    const puzzle = PUZZLES[run.setup.game];
    for (const { time, race } of momentsOf(run)) {
      const { lead, left } = story.at(time);
      expect(left).toEqual(race.racers.map((_, seat) => puzzle.remaining(boardOf(race, seat)) / puzzle.unit.size));

      const standings = standingsOf(race);
      const [first, second] = standings;
      const isFewest = run.setup.rules.mode === "fewest";
      if (!second || second.place === 1 || first.gaveUp) expect(lead).toBeUndefined();
      else if (lead || !(second.gaveUp || isFewest))
        expect(lead).toMatchObject({ seat: first.seat, over: second.seat });
      if (lead) expect(Number.isInteger(lead.by) && lead.by >= 1).toBe(true);
      if (lead && !isFewest) {
        const gaps = { time: second.time - first.time, points: first.score - second.score };
        expect(lead.by).toBe(gaps[lead.unit] ?? left[second.seat] - left[first.seat]);
      }

      const holder = standings.find(({ seat }) => seat === story.leads.findLast(({ at }) => at <= time)?.seat);
      if (!holder || holder.place === 1 || first.gaveUp || isFewest) continue;
      expect(left[holder.seat] - left[first.seat]).toBeLessThanOrEqual(puzzle.unit.wobble);
      expect([first.time, race.ended, run.setup.game]).toEqual([undefined, false, "slide"]);
    }
  }
});

test("the chances sum to 1, are none for whoever is out, and end with the winners", () => {
  for (const run of RUNS) {
    const story = storyOf(run.setup, run.log);
    const { rules, seats } = run.setup;
    for (const { time, race } of momentsOf(run)) {
      const { chances } = story.at(time);
      const sides = Map.groupBy(seats.keys(), (seat) => (rules.teams ? seats[seat].team : seat));
      const bySide = [...sides.values()].map((side) => Math.max(...side.map((seat) => chances[seat])));
      expect(bySide.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      if (race.racers.every(({ gaveUp }) => gaveUp)) continue;
      for (const [seat, { gaveUp, isRemoved }] of race.racers.entries())
        if (isRemoved || (gaveUp && !rules.teams)) expect(chances[seat]).toBe(0);
    }
    const { chances } = story.at(run.race.at);
    const winners = winnersOf(run.race);
    if (winners.length > 0) expect(chances).toEqual(seats.map((_, seat) => Number(winners.includes(seat))));
  }
});

test("a story that starts from a snapshot has the same lead and work left", () => {
  for (const run of RUNS) {
    const half = Math.floor(run.log.length / 2);
    const late = new Story(fold(run.setup, run.log.slice(0, half)).race);
    const joinedAt = late.race.at;
    expect(late.at(joinedAt).chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    for (const event of run.log.slice(half)) late.add(event);

    const whole = storyOf(run.setup, run.log);
    const time = (joinedAt + run.race.at) / 2;
    const { lead, left } = whole.at(time);
    expect(late.at(time)).toMatchObject({ lead, left });
    expect(late.at(Infinity)).toEqual(whole.at(Infinity));
  }
});

test("the chart has the same lead changes, when no move was delayed", () => {
  for (const index of range(45)) {
    const { setup, log } = unrulyRace(index, { delays: false });
    expect(analyse(setup, log).leads).toEqual(storyOf(setup, log).leads);
  }
});

test("highlights are few, in order and clipped, and one decides a race that was won", () => {
  const kinds = new Set();
  for (const run of RUNS) {
    const highlights = storyOf(run.setup, run.log).highlights();
    expect(highlights.length).toBeLessThanOrEqual(6);
    expect(highlights).toEqual(highlights.toSorted((a, b) => a.at - b.at));
    expect(highlights.filter(({ isDeciding }) => isDeciding)).toHaveLength(Math.min(1, winnersOf(run.race).length));
    for (const { kind, at, from, to } of highlights) {
      kinds.add(kind);
      expect([from >= 0, from <= at, at <= to, to - from >= 4000, to - from <= 10_000]).not.toContain(false);
    }
  }
  expect(kinds).toEqual(new Set(["lead", "stuck", "streak", "finish"]));
});

test("an event that does not fit is refused, and changes nothing", () => {
  const run = startRace();
  run.move(0, 1000);
  const story = storyOf(run.setup, run.log);
  expect(() => story.add({ ...run.log[0], at: 2000 })).toThrow(RangeError);
  expect(story.race).toEqual(run.race);
});

test.each(["link", "slide"])(
  "in %s, a long stall costs the leader their chance, and an early lead is not sure",
  (game) => {
    const run = startRace({ game, board: PUZZLES[game].deal({}, "stall") });
    const chanceAt = (time) => storyOf(run.setup, run.log).at(time).chances[0];
    expect(chanceAt(0)).toBe(0.5);
    playEvenly(run, [1000, 4000], 1000);
    expect(chanceAt(1000)).toBeLessThan(0.7);
    playEvenly(run, [1000, 4000], 20_000);
    expect(chanceAt(20_000)).toBeGreaterThan(0.9);
    // At their old pace, the leader would still finish first.
    playEvenly(run, [Infinity, 4000], 107_000);
    expect(chanceAt(107_000)).toBeLessThan(0.5);
  },
);

test("a racer is stuck after several of their own gaps, but not before their start or while frozen", () => {
  const run = startRace({ rules: { items: true }, teams: [0, 1, 2], starts: [0, 0, 60_000] });
  playEvenly(run, [1000, 4000], 12_000);
  const story = storyOf(run.setup, run.log);
  expect([16_000, 18_000, 30_000].map((time) => story.at(time).stuckFor)).toEqual([
    [0, 0, 0],
    [6000, 0, 0],
    [18_000, 18_000, 0],
  ]);

  run.give(1, "freeze");
  const frozen = new Story(run.race);
  frozen.add({ type: "attack", item: "freeze", target: 0, seat: 1, n: 9, at: 20_000 });
  expect([20_000, 22_000, 24_000].map((time) => frozen.at(time).stuckFor[0])).toEqual([8000, 0, 12_000]);
});

test("a stall that was longer than the margin decides the race, and otherwise the last overtaking does", () => {
  function decidingWith(...phases) {
    const run = startRace({ board: link.deal({ width: 8, height: 5 }, "deciding") });
    for (const [gaps, until] of phases) playEvenly(run, gaps, until);
    run.record({ type: "end", at: run.race.at });
    return storyOf(run.setup, run.log)
      .highlights()
      .find(({ isDeciding }) => isDeciding);
  }
  expect(decidingWith([[1000, 2000], 10_000], [[Infinity, 2000], 35_000], [[1000, 2000], 60_000])).toMatchObject({
    kind: "stuck",
    seat: 0,
    at: 22_000,
    value: 25_000,
  });
  expect(decidingWith([[1000, 2000], 8000], [[2000, 1000], 60_000])).toMatchObject({
    kind: "lead",
    seat: 1,
    at: 17_000,
  });
  expect(decidingWith([[1000, 2000], 60_000])).toMatchObject({ kind: "finish", seat: 0, at: 20_000 });
});

test("in a race for the fewest steps, a finisher leads only once the rival cannot match them", () => {
  const board = slide.fromGrid({ width: 3, height: 3, cells: [1, 2, 3, 4, 5, 6, 0, 7, 8] });
  const run = startRace({ game: "slide", rules: { mode: "fewest" }, board });
  const press = (seat, at, tile) => run.act(seat, at, { type: "move", tiles: [tile] });
  press(0, 1000, 7);
  press(0, 2000, 8);
  press(1, 3000, 4);
  const story = storyOf(run.setup, run.log);
  expect([1000, 2000, 3000].map((time) => story.at(time).lead)).toEqual([
    undefined,
    undefined,
    { seat: 0, over: 1, by: 2, unit: "steps" },
  ]);
  expect(story.at(3000).chances).toEqual([1, 0]);
});
