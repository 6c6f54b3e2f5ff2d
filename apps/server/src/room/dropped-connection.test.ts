import { Playback } from "@tilerace/client";
import { analyse, deadlineOf, fold, isPlacePending, range, standingsOf } from "@tilerace/engine";
import { COUNTDOWN, RECONNECT_WAIT, SEAT_TIMEOUT } from "@tilerace/protocol";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ghostRunOf } from "../race/ghost.ts";
import { adviceFor, clearBoard, makeMove, openTable } from "../testing/table.ts";

const SMALL = { board: { width: 4, height: 4 } };
const GRACE = 30_000;

/** Each takes a racer's network away, and gives the way to bring it back. */
const CUTS = {
  "closes their socket"({ network, drop }) {
    network.isDown = true;
    drop();
    return () => (network.isDown = false);
  },
  "is silent"({ network }) {
    network.isSilent = true;
    return () => (network.isSilent = false);
  },
};

/** Lists each place that a page shows for a racer who is done. */
function placesShownBy(player) {
  const shown = new Set();
  const note = () => {
    const { race, settledUntil } = player.race;
    for (const standing of standingsOf(race)) {
      const isPending = !race.ended && isPlacePending(race.setup.rules.mode, standing, settledUntil);
      if (standing.time !== undefined && !isPending) shown.add(`seat ${standing.seat} place ${standing.place}`);
    }
  };
  player.race.events.on("changed", note);
  return () => [...shown].toSorted((a, b) => a.localeCompare(b));
}

/** Twelve seconds in, Ann and Bo each have two pairs left. They are 40 ms away, and Eve watches. */
function nearTheEnd(settings = {}) {
  const table = openTable({ ...SMALL, ...settings });
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name, { delay: () => 20 }));
  const eve = table.sit("Eve", { watch: true });
  table.begin(ann, bo);
  for (const _ of range(6)) {
    table.clock.advance(2000);
    for (const player of [ann, bo]) makeMove(player);
  }
  table.clock.advance(100);
  return { table, clock: table.clock, ann, bo, eve };
}

/** Links the last two pairs within this time, and gives the time that the racer's page read. */
function finishIn(player, wait) {
  clearBoard(player, wait / 2);
  return player.race.now();
}

function timesOf(table) {
  table.clock.advanceUntil(() => table.race().ended);
  table.clock.advance(200);
  expect(fold(table.race().setup, table.log())).toEqual({ ok: true, race: table.race() });
  return table.race().racers.map((racer) => racer.finishedAt);
}

describe.each(Object.entries(CUTS))("when a racer's network drops and %s", (_, cut) => {
  test.each([7500, 20_000, 45_000])("a finish keeps its time, and wins, if they are back after %i ms", (away) => {
    const { table, clock, ann, bo, eve } = nearTheEnd();
    const shown = [ann, bo, eve].map(placesShownBy);
    const mend = cut(ann);
    const times = [finishIn(ann, 2000), finishIn(bo, 5000)];
    const { score } = ann.race.race.racers[0];
    clock.advance(away - 7000);
    expect(shown.flatMap((places) => places())).toEqual([]);

    mend();
    expect(timesOf(table)).toEqual(times);
    expect(table.race().racers[0].score).toBe(score);
    for (const places of shown) expect(places()).toEqual(["seat 0 place 1", "seat 1 place 2"]);
    for (const { race } of [ann, bo, eve]) expect([race.race, race.dropped]).toEqual([table.race(), []]);
  });

  test("the race waits 15 seconds for them and no more, and then says what happened", () => {
    const { table, clock, ann, bo, eve } = nearTheEnd();
    const shown = placesShownBy(ann);
    const mend = cut(ann);
    finishIn(ann, 2000);
    const time = finishIn(bo, 5000);
    clock.advance(GRACE + RECONNECT_WAIT - 100);
    expect([table.phase(), bo.race.awaited, eve.race.awaited]).toEqual(["racing", [0], [0]]);
    clock.advance(200);
    expect([table.phase(), table.race().at]).toEqual(["waiting", deadlineOf(table.race())]);

    mend();
    clock.advanceUntil(() => ann.race.seed);
    expect([timesOf(table), shown()]).toEqual([[undefined, time], ["seat 1 place 1"]]);
    expect([ann.race.lostMoves, ann.race.dropped, bo.race.dropped]).toEqual([2, [0], [0]]);
  });

  test("a finish just before the time limit counts, though the server has yet to notice the drop", () => {
    const { table, clock, ann } = nearTheEnd({ timeLimit: 13 });
    clock.advance(600);
    const mend = cut(ann);
    const time = finishIn(ann, 200);
    clock.advance(6000);
    mend();
    expect([timesOf(table), table.race().at]).toEqual([[time, undefined], 13_000]);
  });

  test("a false time counts as no earlier than the drop", () => {
    const { table, clock, ann } = nearTheEnd();
    makeMove(ann);
    clock.advance(10_000);
    const droppedAt = table.runner.race.now();
    const mend = cut(ann);
    clock.advance(3000);
    ann.race.now = () => 0;
    makeMove(ann);
    mend();
    const [time] = timesOf(table);
    expect(time).toBeLessThanOrEqual(droppedAt);
    expect(time).toBeGreaterThan(droppedAt - 1600);
  });

  test("their time outlives a crash of the server, and a pause", () => {
    const { table, clock, ann, bo } = nearTheEnd();
    const mend = cut(ann);
    const times = [finishIn(ann, 2000), finishIn(bo, 5000)];
    clock.advance(3000);
    const stopped = table.journal();
    table.kill();
    table.restart(stopped);
    clock.advanceUntil(() => table.phase() === "racing");
    bo.send({ type: "pause" });
    clock.advance(1000);
    expect(table.room().race.isPaused).toBe(true);
    mend();
    clock.advanceUntil(() => ann.countdown?.isPaused);
    ann.send({ type: "resume" });
    expect(timesOf(table)).toEqual(times);
  });

  test.each(["freeze", "pairs"])("an attack (%s) that never reached them takes no move back", (item) => {
    const { table, clock, ann, bo } = nearTheEnd({ board: { width: 6, height: 4 }, rules: { items: "catch-up" } });
    const runner = table.runner.race;
    runner.race = { ...runner.race, racers: runner.race.racers.with(1, { ...runner.race.racers[1], items: [item] }) };
    bo.drop();
    clock.advance(100);

    const mend = cut(ann);
    clock.advance(100);
    expect(bo.race.act({ type: "attack", item, target: 0 }).ok).toBe(true);
    clearBoard(ann, 500);
    const time = ann.race.now();
    clock.advance(4000);
    mend();
    clock.advanceUntil(() => table.race().ended);
    expect([table.race().racers[0].finishedAt, ann.refusals]).toEqual([time, []]);
  });

  test("a command that is sent in a short drop is carried out, once", async () => {
    const table = openTable();
    const ann = table.sit("Ann", { delay: () => 20 });
    ann.send({ type: "add-bot", strength: "keen" });
    table.clock.advance(30);
    const mend = cut(ann);
    const ready = ann.request({ type: "ready", ready: true });
    table.clock.advance(3000);
    mend();
    table.clock.advance(1000);
    await ready;
    expect([table.phase(), table.view().members.length]).toEqual(["countdown", 2]);
  });

  test("the page is told of each command that a long drop may have lost", async () => {
    const table = openTable();
    const ann = table.sit("Ann");
    const undelivered = [];
    ann.events.on("undelivered", ({ type }) => undelivered.push(type));
    const mend = cut(ann);
    const ready = ann.request({ type: "ready", ready: true });
    table.clock.advance(10_000);
    ann.send({ type: "chat", text: "Hello?" });
    expect(undelivered).toEqual(["ready", "chat"]);
    await expect(ready).rejects.toThrow("undelivered");

    mend();
    table.clock.advanceUntil(() => ann.status === "online");
    table.clock.advance(1000);
    expect(ann.chat).toEqual([]);
  });
});

test("a request that is refused says why, also when it does not parse", async () => {
  const table = openTable();
  const [, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  const requests = Promise.allSettled(
    [{ type: "start" }, { type: "rename", name: " " }].map((each) => bo.request(each)),
  );
  table.clock.advance(1);
  expect((await requests).map(({ reason }) => reason.reason)).toEqual(["not-host", "bad-name"]);
  expect(bo.ask({ type: "nudge", request: "1" })).toBe("malformed");
});

test("with everyone connected, a place is certain within half a second, and the race ends on time", () => {
  const { table, clock, ann, bo, eve } = nearTheEnd();
  const shown = [ann, bo, eve].map(placesShownBy);
  finishIn(ann, 2000);
  expect(shown[0]()).toEqual([]);
  clock.advance(500);
  for (const places of shown) expect(places()).toEqual(["seat 0 place 1"]);
  const latecomer = table.sit("Flo", { watch: true });
  expect(latecomer.race.settledUntil).toBe(ann.race.settledUntil);
  clock.advance(GRACE - 400);
  expect(table.phase()).toBe("waiting");
});

test("a racer who drops after a rival's finish does not keep that place pending", () => {
  const { clock, ann, bo } = nearTheEnd();
  const shown = placesShownBy(ann);
  finishIn(ann, 2000);
  clock.advance(400);
  CUTS["is silent"](bo);
  clock.advance(100);
  expect(shown()).toEqual(["seat 0 place 1"]);
});

test("a race waits for no racer who never had the board, who has left, or whom the host will not wait for", () => {
  const table = openTable({ ...SMALL, timeLimit: 10 });
  const [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map((name) => table.sit(name));
  for (const player of [ann, bo, cy, di]) player.send({ type: "ready", ready: true });
  table.clock.advance(100);
  cy.disconnect();
  table.clock.advance(COUNTDOWN);
  di.leave();
  table.clock.advance(10_000);
  expect(table.phase()).toBe("waiting");

  table.begin(ann, bo);
  bo.disconnect();
  table.clock.advance(12_000);
  expect(ann.race.awaited).toEqual([1]);
  ann.ask({ type: "end" });
  expect(table.phase()).toBe("waiting");
});

test("a racer who is back after their seat has gone, or after the next race has begun, is told", () => {
  const { table, clock, ann, bo } = nearTheEnd();
  let mend = CUTS["closes their socket"](ann);
  finishIn(ann, 2000);
  clock.advance(SEAT_TIMEOUT);
  mend();
  clock.advance(3000);
  expect([ann.race.lostMoves, ann.refusals]).toEqual([2, []]);

  let missed = 0;
  bo.events.on("missedEnd", () => missed++);
  mend = CUTS["closes their socket"](bo);
  clock.advanceUntil(() => table.phase() === "waiting");
  ann.ask({ type: "add-bot", strength: "child" });
  table.begin(ann);
  mend();
  clock.advance(3000);
  expect(missed).toBe(1);
});

test("the chart, a ghost and the replay take delayed moves at their true times", () => {
  const { table, ann, bo } = nearTheEnd();
  const mend = CUTS["is silent"](ann);
  const [time, rivalTime] = [finishIn(ann, 2000), finishIn(bo, 5000)];
  mend();
  timesOf(table);

  const { setup } = table.race();
  const replay = { ...setup, events: table.log() };
  const { progress, leads } = analyse(setup, replay.events);
  expect([progress[0].at(-1).at, leads.at(-1).seat, ghostRunOf(replay, 0).steps.at(-1).at]).toEqual([time, 0, time]);
  const playback = new Playback(replay, table.clock);
  playback.stopAt(replay.events.findIndex(({ type }) => type === "reconnect"));
  expect(playback.settledUntil).toBeLessThan(rivalTime);
});

test("whoever drops, and whenever, no page shows a place that the result then lacks", async () => {
  const drop = fc.record({ at: fc.nat(6000), length: fc.nat(60_000), way: fc.constantFrom(...Object.keys(CUTS)) });
  const racer = fc.record({ pace: fc.integer({ min: 300, max: 900 }), delay: fc.nat(120), drop: fc.option(drop) });
  await fc.assert(
    fc.asyncProperty(fc.array(racer, { minLength: 2, maxLength: 4 }), async (racers) => {
      const table = openTable(SMALL);
      const { clock } = table;
      const players = racers.map(({ delay }, seat) => table.sit(`Racer ${seat}`, { delay: () => delay }));
      table.begin(...players);
      const shown = players.map(placesShownBy);
      const read = [];
      for (const [seat, player] of players.entries()) {
        const { pace, drop } = racers[seat];
        const play = () => {
          if (player.race.race.ended) return;
          makeMove(player);
          if (adviceFor(player).length > 0) clock.after(pace, play);
          else read[seat] = player.race.now();
        };
        clock.after(pace, play);
        if (drop) clock.after(drop.at, () => clock.after(drop.length, CUTS[drop.way](player)));
      }

      const times = timesOf(table);
      const result = standingsOf(table.race()).map(({ seat, place }) => `seat ${seat} place ${place}`);
      for (const places of shown) expect(result).toEqual(expect.arrayContaining(places()));
      for (const [seat, time] of times.entries()) {
        const { drop } = racers[seat];
        if (read[seat] !== undefined && (drop?.length ?? 0) < 30_000) expect(time).toBeDefined();
        if (time === undefined) continue;
        // A silence that is too short to be noticed costs its own length at most.
        expect(time - read[seat]).toBeLessThanOrEqual(drop?.length < 2000 ? drop.length + 400 : 400);
        expect(time).toBeGreaterThanOrEqual(read[seat]);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("no spectator's page has the board until the last racer's head start is over", () => {
  const table = openTable();
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  ann.ask({ type: "head-start", member: ann.id, seconds: 10 });
  const projector = table.sit("Ann", { watch: true });
  bo.send({ type: "ready", ready: true });
  table.begin(ann);
  makeMove(ann);
  const onlookers = [projector, table.sit("Bo", { watch: true }), table.sit("Eve", { watch: true }), table.sit("Late")];
  table.clock.advance(9900);
  for (const { heard } of [bo, ...onlookers]) expect(JSON.stringify(heard)).not.toContain('"tiles"');
  table.clock.advance(100);
  for (const { race } of onlookers) expect(race.race).toEqual(table.race());
});

describe("in Grab", () => {
  test("nothing is confirmed, to anyone, that a crash can take back", () => {
    const table = openTable({ rules: { mode: "grab" } });
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
    table.begin(ann, bo);
    let written = table.journal();
    table.onAfterWrite = (run) =>
      table.clock.after(0, () => {
        const page = table.journal();
        table.clock.after(150, () => {
          written = page;
          run();
        });
      });

    const everyone = [ann, bo];
    for (const turn of range(20)) {
      makeMove(turn % 3 ? ann : bo);
      table.clock.advance(100);
      if (turn === 10) everyone.push(table.sit("Eve", { watch: true }));
      const kept = fold(table.race().setup, written.log).race.racers;
      for (const { race } of everyone.filter((player) => player.race))
        for (const [seat, { score }] of race.confirmed.racers.entries())
          expect(score).toBeLessThanOrEqual(kept[seat].score);
    }
    table.clock.advance(300);
    for (const { race } of everyone) expect(race.confirmed).toEqual(table.race());
    expect(table.log().length).toBeGreaterThan(10);
  });

  test("the clock stands while the database is down, and the race then goes on", () => {
    const table = openTable({ rules: { mode: "grab" } });
    const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
    table.begin(ann, bo);
    const waiting = [];
    table.onAfterWrite = (run) => waiting.push(run);
    makeMove(ann);
    table.clock.advance(60_000);
    expect([bo.status, bo.race.confirmed.racers[0].steps]).toEqual(["offline", 0]);

    table.onAfterWrite = undefined;
    for (const run of waiting) run();
    table.clock.advance(10_000);
    expect(makeMove(bo).ok).toBe(true);
    table.clock.advance(1);
    expect(ann.race.confirmed.racers.map(({ steps }) => steps)).toEqual([1, 1]);
    expect(ann.race.now()).toBeLessThan(20_000);
  });

  test("a move waits for the journal, as it does in no other mode", () => {
    const waitsIn = (mode) => {
      const table = openTable({ rules: { mode } });
      const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
      table.begin(ann, bo);
      table.onAfterWrite = () => {};
      makeMove(ann);
      table.clock.advance(1);
      return bo.race.confirmed.racers[0].steps === 0;
    };
    expect([waitsIn("grab"), waitsIn("race")]).toEqual([true, false]);
  });
});

describe.each(Object.entries(CUTS))("when the host pauses while a racer's network %s", (_, cut) => {
  test("what he plays on through the pause costs him its time", () => {
    const { table, clock, ann, bo } = nearTheEnd();
    const mend = cut(bo);
    clock.advance(100);
    ann.ask({ type: "pause" });
    const boRead = finishIn(bo, 3000);
    mend();
    clock.advance(10_000);
    ann.ask({ type: "resume" });
    clock.advanceUntil(() => !ann.countdown);
    const annRead = finishIn(ann, 1000);
    expect(annRead).toBeLessThan(boRead);
    expect(timesOf(table)).toEqual([annRead, boRead].map((time) => expect.closeTo(time, -2)));
  });

  test("a finish that he brings back in the pause counts, though the host then ends the race", () => {
    const { table, clock, ann, bo } = nearTheEnd();
    const mend = cut(bo);
    const [boRead, annRead] = [finishIn(bo, 2000), finishIn(ann, 3000)];
    ann.ask({ type: "pause" });
    mend();
    clock.advance(10_000);
    ann.ask({ type: "end" });
    expect(timesOf(table)).toEqual([annRead, boRead].map((time) => expect.closeTo(time, -2)));
  });
});

test("a page that answers no ping is believed only for as long as a page plays offline", () => {
  const table = openTable();
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  table.begin(ann, bo);
  const send = bo.send.bind(bo);
  bo.send = (message) => message.type === "pong" || send(message);
  table.clock.advance(5000);
  let claimed = 0;
  bo.race.now = () => (claimed += 300);
  clearBoard(bo, 3000);
  expect(table.race().racers[1].finishedAt).toBe(table.runner.race.now());
});

test("removing a later finisher does not bring the deadline of a delayed finish closer", () => {
  const table = openTable(SMALL);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  table.begin(ann, bo, cy);
  const mend = CUTS["closes their socket"](bo);
  clearBoard(bo, 400);
  table.clock.advance(40_000);
  makeMove(ann);
  mend();
  table.clock.advanceUntil(() => table.race().racers[1].finishedAt);
  clearBoard(cy, 300);
  const deadline = deadlineOf(table.race());
  ann.ask({ type: "remove", member: cy.id });
  expect([table.phase(), deadlineOf(table.race())]).toEqual(["racing", deadline]);
});

test.each(Object.entries(CUTS))("rivals and spectators see that a racer is offline while his network %s", (_, cut) => {
  const { clock, ann, bo, eve } = nearTheEnd();
  const mend = cut(bo);
  clock.advance(3000);
  expect([ann.race.offline, eve.race.offline]).toEqual([[1], [1]]);
  mend();
  clock.advance(10_000);
  expect([ann.race.offline, eve.race.offline]).toEqual([[], []]);
});
