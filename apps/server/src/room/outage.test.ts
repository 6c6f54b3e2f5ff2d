import { OFFLINE_AFTER } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { describe, expect, test } from "vitest";
import { dealFor } from "../race/deal.ts";
import { adviceFor, clearBoard, makeMove, openTable, POLICY } from "../testing/table.ts";

const SMALL = { board: { width: 4, height: 4 } };

/** Each racer is one move from the end, and is 40 ms away. */
function nearTheEnd(settings = {}) {
  const table = openTable({ ...SMALL, ...settings });
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { delay: () => 20 }));
  table.begin(ann, bo);
  for (const _ of range(7)) {
    table.clock.advance(400);
    for (const player of [ann, bo]) makeMove(player);
  }
  table.clock.advance(100);
  return { table, ann, bo };
}

/** Gives the time that the racer's own clock showed. */
function moveAfter(player, wait) {
  player.clock.advance(wait);
  expect(makeMove(player).ok).toBe(true);
  return player.race.now();
}

function timesOf(table) {
  table.clock.advanceUntil(() => table.race().ended);
  return table.race().racers.map((racer) => racer.finishedAt);
}

/** Each takes the server away, and gives the way to bring it back after so long in all. */
const OUTAGES = {
  killed(table, length) {
    const [stopped, until] = [table.journal(), table.clock.now() + length];
    table.kill();
    return () => {
      table.clock.advance(until - table.clock.now());
      table.restart(stopped);
    };
  },
  frozen(table, length) {
    table.freeze(length);
    return () => {};
  },
};

describe.each(Object.entries(OUTAGES))("while the server is %s", (_, takeAway) => {
  test.each([3000, 4500, 15_000, 200_000])(
    "for %i ms, finishes count in the order and at the times that were seen",
    (length) => {
      const { table, ann, bo } = nearTheEnd();
      const bringBack = takeAway(table, length);
      const [second, first] = [moveAfter(bo, 500), moveAfter(ann, 2000)];
      bringBack();
      expect(timesOf(table)).toEqual([first, second]);
      expect(table.view().members.map((member) => member.wins)).toEqual([0, 1]);
    },
  );

  test("its time is charged to nobody, and the clock goes on from the covering of the boards", () => {
    const { table, ann, bo } = nearTheEnd();
    const bringBack = takeAway(table, 15_000);
    table.clock.advanceUntil(() => [ann, bo].every((player) => player.status === "offline"));
    const coveredAt = ann.race.now();
    bringBack();
    table.clock.advanceUntil(() => ann.countdown);
    table.clock.advanceUntil(() => !ann.countdown && !bo.countdown);
    expect(Math.abs(ann.race.now() - coveredAt)).toBeLessThan(50);

    const seen = [moveAfter(ann, 700), moveAfter(bo, 700)];
    expect(timesOf(table)).toEqual(seen);
  });

  test("combos are scored as they were shown", () => {
    const table = openTable();
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
    table.begin(ann, bo);
    moveAfter(ann, 500);
    const bringBack = takeAway(table, 15_000);
    for (const wait of [200, 3100, 300]) moveAfter(ann, wait);
    const { score } = ann.race.race.racers[0];
    bringBack();
    table.clock.advanceUntil(() => table.race().racers[0].steps === 4);
    expect(table.race().racers[0].score).toBe(score);
  });

  test("a ghost keeps its times", () => {
    const source = nearTheEnd();
    const time = moveAfter(source.ann, 2000);
    timesOf(source.table);
    const steps = source.table.log().filter((event) => event.type === "move" && event.seat === 0);
    const deal = dealFor({ ...source.table.room().settings, seed: source.table.room().race.seed });
    const table = openTable(SMALL, "ghost", {
      kind: "ghost",
      reserved: [{ key: "Ann" }],
      deal,
      ghost: { steps, lag: 40 },
    });
    const ann = table.sit("Ann");
    table.clock.advanceUntil(() => ann.race?.now() > 2000);
    const bringBack = takeAway(table, 15_000);
    moveAfter(ann, 3400);
    bringBack();
    expect(timesOf(table)[0]).toBe(time);
  });

  test("a false time counts as no earlier than the outage, and holds the clock no later than play could go on", () => {
    const { table, ann, bo } = nearTheEnd();
    const since = table.runner.race.now();
    const race = ann.race.card.id;
    const last = { type: "move", n: 8, tiles: adviceFor(ann)[0], at: 0 };
    takeAway(table, 15_000)();
    table.clock.advanceUntil(() => ann.countdown && bo.countdown && ann.status === "online");
    ann.send({ type: "act", race, actions: [last] });
    ann.send({ type: "covered", race, at: 1e9 });
    table.clock.advanceUntil(() => table.phase() === "racing");

    expect(Math.abs(table.race().racers[0].finishedAt - since)).toBeLessThanOrEqual(100);
    expect(table.runner.race.now()).toBeLessThanOrEqual(since + OFFLINE_AFTER + 2000);
  });
});

test("outside an outage, a move counts when it arrives, whatever time it claims", () => {
  const { table, ann } = nearTheEnd();
  table.clock.advance(5000);
  const actions = [{ type: "move", n: 8, tiles: adviceFor(ann)[0], at: 0 }];
  const now = ann.race.now();
  ann.send({ type: "act", race: ann.race.card.id, actions });
  expect(timesOf(table)[0]).toBe(now);
});

test("a second crash loses no time either", () => {
  const { table, ann, bo } = nearTheEnd();
  const bringBack = OUTAGES.killed(table, 10_000);
  const [second, first] = [moveAfter(bo, 500), moveAfter(ann, 2000)];
  bringBack();
  table.clock.advanceUntil(() => ann.countdown && bo.countdown);
  table.clock.advance(1000);
  OUTAGES.killed(table, 10_000)();
  expect(timesOf(table)).toEqual([first, second]);
});

test("a crash just after the start, which is not in the journal yet, loses no move and no time", () => {
  const table = openTable(SMALL);
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  for (const player of [ann, bo]) player.send({ type: "ready", ready: true });
  table.clock.advanceUntil(() => ann.countdown);
  const stopped = table.journal();
  table.clock.advanceUntil(() => ann.race && bo.race);
  table.kill();
  const seen = [bo, ann].map((player) => range(8).map(() => moveAfter(player, 250))[7]);
  table.restart(stopped);
  expect(timesOf(table)).toEqual(seen.toReversed());
});

test("a start that a restart would call off goes to the journal at once", () => {
  const table = openTable(SMALL, "daily", { kind: "daily", reserved: [{ key: "Ann" }] });
  const written = [];
  table.onFlushSoon = () => written.push(table.phase());
  const ann = table.sit("Ann");
  table.clock.advanceUntil(() => ann.race);
  expect(written).toEqual(["racing"]);
});

test("a racer who reloads in an outage keeps their time", () => {
  const { table, bo } = nearTheEnd();
  const bringBack = OUTAGES.killed(table, 10_000);
  const time = moveAfter(bo, 1500);
  bo.disconnect();
  bringBack();
  table.sit("Bo", { storage: bo.storage });
  expect(timesOf(table)[1]).toBe(time);
});

test("in Grab, a pair that both took in a short stall goes to whoever took it first", () => {
  const table = openTable({ rules: { mode: "grab" } });
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo", { delay: () => 300 })];
  table.begin(ann, bo);
  table.freeze(2000);
  moveAfter(bo, 500);
  moveAfter(ann, 100);
  table.clock.advance(3000);
  expect([table.race().racers.map((racer) => racer.steps), ann.refusals]).toEqual([[0, 1], ["no-tile"]]);
});

test("a head start that runs out in a short stall changes no finish", () => {
  const table = openTable(SMALL);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  for (const { id } of [ann, bo]) ann.send({ type: "head-start", member: id, seconds: 3 });
  for (const player of [ann, bo, cy]) player.send({ type: "ready", ready: true });
  table.clock.advanceUntil(() => ann.race && bo.race);
  for (const _ of range(7)) for (const player of [ann, bo]) moveAfter(player, 200);
  table.clock.advance(100);
  table.freeze(3000);

  const [second, first] = [moveAfter(bo, 500), moveAfter(ann, 2000)];
  table.clock.advanceUntil(() => cy.race);
  const last = range(8).map(() => moveAfter(cy, 200))[7];
  expect(timesOf(table)).toEqual([first, second, last]);
});

describe.each([3000, 6000])("a freeze of %i ms that begins while a move is being handled", (length) => {
  test.each(range(8))("after %i readings of the clock changes no finish", (readings) => {
    const table = openTable(SMALL);
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { delay: () => 20 }));
    table.begin(ann, bo);
    for (const _ of range(6)) for (const player of [ann, bo]) moveAfter(player, 200);
    moveAfter(ann, 200);
    moveAfter(bo, 200);
    table.clock.advance(19);
    table.freezeAfter(readings, length);

    const [second, first] = [moveAfter(bo, 500), moveAfter(ann, 2000)];
    expect(timesOf(table)).toEqual([first, second]);
  });
});

test.each(range(12))(
  "a short freeze after %i clock readings at the countdown's end is charged to nobody",
  (readings) => {
    const table = openTable(SMALL);
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { delay: () => 20 }));
    for (const player of [ann, bo]) player.send({ type: "ready", ready: true });
    table.clock.advanceUntil(() => table.room().race);
    table.clock.advance(POLICY.countdown - 1);
    table.freezeAfter(readings, 3000);
    table.clock.advance(3100);
    table.clock.advanceUntil(() => [ann, bo].every((player) => player.race && !player.countdown));

    const seen = ann.race.now();
    expect(seen).toBeLessThan(100);
    for (const _ of range(8)) for (const player of [ann, bo]) moveAfter(player, 100);
    expect(timesOf(table)).toEqual([seen + 1500, seen + 1600]);
  },
);

describe("on a bad line", () => {
  test("a finish that the server missed counts, however short its countdowns are set", () => {
    const { table, ann, bo } = nearTheEnd();
    const stopped = table.journal();
    table.kill();
    const [second, first] = [moveAfter(bo, 500), moveAfter(ann, 500)];
    bo.network.delay = () => 400;
    table.restart(stopped, { policy: { ...POLICY, countdown: 100 } });
    expect(timesOf(table)).toEqual([first, second]);
  });

  test("a racer is told when moves that came late, and with no times, score less than was shown", () => {
    const table = openTable();
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { tellsTime: false }));
    table.begin(ann, bo);
    const losses = [];
    bo.events.on("rescored", (lost) => losses.push(lost));
    for (const _ of range(3)) moveAfter(bo, 500);
    bo.network.isDown = true;
    bo.drop();
    for (const _ of range(3)) moveAfter(bo, 500);
    const shown = bo.race.race.racers[1].score;
    table.clock.advance(20_000);
    bo.network.isDown = false;
    table.clock.advance(5000);

    expect(losses).toEqual([shown - table.race().racers[1].score]);
    expect(losses[0]).toBeGreaterThan(0);
  });

  test.each([true, false])("slow pongs gain nothing (the client tells its time: %s)", (tellsTime) => {
    const table = openTable(SMALL);
    const [ann, bo] = [table.sit("Ann", { pongDelay: 300, tellsTime }), table.sit("Bo")];
    table.begin(ann, bo);
    clearBoard(ann, 500);
    expect(timesOf(table)[0]).toBe(4000);
  });

  test("a client that is out of step fetches the race again, and goes on", () => {
    const { table, ann, bo } = nearTheEnd();
    ann.tell({ type: "events", events: [{ type: "move", tiles: [1, 1], n: 8, seat: 1, at: table.race().at }] });
    table.clock.advance(100);
    expect([ann.status, ann.race.race]).toEqual(["online", table.race()]);
    expect(ann.heard.filter((message) => message.type === "snapshot")).toHaveLength(2);
    for (const player of [ann, bo]) clearBoard(player);
    expect(timesOf(table)).toEqual([expect.any(Number), expect.any(Number)]);
  });

  test("a client says so when the server speaks another version", () => {
    const table = openTable();
    const ann = table.sit("Ann");
    ann.tell({ type: "welcome", member: ann.id, version: 2 });
    table.clock.advance(1);
    expect(ann.status).toBe("other-version");
  });
});
