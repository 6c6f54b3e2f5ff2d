import { OFFLINE_AFTER } from "@tilerace/client";
import { boardOf, fold, isDone, standingsOf } from "@tilerace/engine";
import { COUNTDOWN, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test, vi } from "vitest";
import { startBots, WAYS_TO_RACE } from "../testing/bot-races.ts";
import { adviceFor, clearBoard, makeMove, openTable, POLICY } from "../testing/table.ts";
import { dealFor } from "../race/deal.ts";

const SMALL = { board: { width: 4, height: 4 } };
const GAP = 40_000;
const RESUME_WAIT = POLICY.resume;

function duel(settings = {}, options = {}) {
  const table = openTable(settings, "restart", options);
  const players = ["Ann", "Bo"].map((name) => table.sit(name));
  table.begin(...players);
  return { table, players, ann: players[0], bo: players[1] };
}

function play(player, moves) {
  for (let made = 0; made < moves; made++) {
    player.clock.advance(300);
    expect(makeMove(player).ok).toBe(true);
  }
  player.clock.advance(0);
}

/** Kills the server, and brings it back from `stopped` after a gap. */
function crash(table, stopped = table.journal(), { gap = GAP, ...changes } = {}) {
  table.kill();
  if (gap > 0) table.clock.advance(gap);
  table.restart(stopped, changes);
}

function resume({ clock, phase }) {
  clock.advanceUntil(() => phase() === "racing", RESUME_WAIT);
  clock.advance(0);
}

const resultsOf = ({ writes }) => writes.flatMap((write) => write.record ?? []);

describe.each(WAYS_TO_RACE)("%s", (_, settings) => {
  test("a race that is restarted after every move ends as its twin that never was", () => {
    const size = settings.game === "link" ? SMALL : { board: { width: 3, height: 3 } };
    const [plain, troubled] = [false, true].map((restarts) => {
      const { table, players } = duel({ ...settings, board: { ...settings.board, ...size.board } });
      for (let turn = 0; !table.race().racers.every(isDone); turn++) {
        const player = players[turn % 2];
        if (adviceFor(player).length > 0) play(player, 1);
        if (!restarts || table.phase() === "waiting") continue;
        crash(table, table.journal(), { gap: 0 });
        resume(table);
      }
      table.clock.advanceUntil(() => players.every((player) => player.race.seed));
      for (const player of players) expect(player.race.race).toEqual(table.race());
      return table;
    });

    expect(troubled.log()).toEqual(plain.log());
    expect(troubled.view()).toEqual(plain.view());
    expect(troubled.room().restarts).toBeGreaterThan(5);
  });

  test("bots go on from where the journal left them", () => {
    const table = openTable(settings);
    startBots(table);
    table.clock.advanceUntil(() => table.log().length >= 10);
    const stopped = table.journal();
    const kept = structuredClone(stopped.log);
    table.clock.advance(900);
    crash(table, stopped);
    table.clock.advanceUntil(() => table.phase() === "waiting");

    const { race, log } = table.runner.race;
    expect(log.slice(0, kept.length)).toEqual(kept);
    expect(fold(race.setup, log)).toEqual({ ok: true, race });
    expect(race.firstFinishAt).toBeDefined();
  });
});

test("the clock stands still from the covering of the boards, and the race resumes after a countdown", () => {
  const { table, ann } = duel();
  table.clock.advance(7000);
  crash(table);
  table.clock.advanceUntil(() => table.view().members.every((member) => member.connected));
  table.clock.advance(0);

  expect(ann.countdown).toMatchObject({ isResuming: true, endsAt: table.clock.now() + COUNTDOWN });
  expect(makeMove(ann).ok).toBe(false);
  table.clock.advance(COUNTDOWN);
  expect([ann.countdown, ann.race.now(), table.runner.race.now()]).toEqual([
    undefined,
    7000 + OFFLINE_AFTER,
    7000 + OFFLINE_AFTER,
  ]);
});

test("a second crash during the resuming countdown moves the clock no further", () => {
  const { table } = duel();
  table.clock.advance(7000);
  crash(table);
  table.clock.advance(2500);
  crash(table);
  resume(table);
  expect(table.runner.race.now()).toBe(7000 + OFFLINE_AFTER);
});

test("moves that the journal lacks are resent, also after a reload, and so are those made while the server was gone", () => {
  const { table, ann, bo } = duel();
  play(ann, 3);
  const stopped = table.journal();
  for (const player of [ann, bo]) play(player, 4);
  table.kill();
  for (const player of [ann, bo]) play(player, 2);
  const boards = [ann, bo].map(({ race }) => boardOf(race.race, race.seat));

  bo.disconnect();
  table.restart(stopped);
  table.sit("Bo", { storage: bo.storage });
  resume(table);
  expect(table.race().boards).toEqual(boards);
  expect(table.log()).toHaveLength(15);
});

test("Grab resumes from the journal, and nobody resends", () => {
  const { table, ann, bo } = duel({ rules: { mode: "grab" } });
  play(ann, 2);
  const stopped = table.journal();
  const { boards } = table.race();
  for (const player of [bo, ann]) play(player, 2);
  crash(table, stopped);
  resume(table);

  for (const race of [table.race(), ann.race.race, bo.race.race]) expect(race.boards).toEqual(boards);
  play(ann, 1);
  expect(table.race().racers.map((racer) => racer.steps)).toEqual([3, 0]);
});

describe("with items, resent moves stand", () => {
  /** Changes the first seat on the server, and has the players take a new snapshot. */
  function change({ clock, runner: { race: runner } }, players, fields) {
    const { racers } = runner.race;
    runner.race = { ...runner.race, racers: racers.with(0, { ...racers[0], ...fields }) };
    for (const player of players) player.drop();
    clock.advance(1);
  }

  test("when the race resumes inside a freeze", () => {
    const { table, ann } = duel({ rules: { items: true } });
    const stopped = table.journal();
    play(ann, 3);
    const board = boardOf(ann.race.race, 0);
    ann.network.isDown = true;
    crash(table, stopped);
    resume(table);

    ann.network.isDown = false;
    const now = table.runner.race.now();
    change(table, [ann], { troubles: [{ item: "freeze", from: 1, landsAt: now - 1000, endsAt: now + 6000 }] });
    table.clock.advance(3000);
    expect([boardOf(table.race(), 0), ann.refusals]).toEqual([board, []]);
  });

  test("when the server no longer knows of a bomb", () => {
    const { table, players, ann } = duel({ rules: { items: true } });
    const stopped = table.journal();
    change(table, players, { items: ["bomb"] });
    expect(ann.race.act({ type: "bomb", tiles: adviceFor(ann)[0] }).ok).toBe(true);
    play(ann, 2);
    const board = boardOf(ann.race.race, 0);
    crash(table, stopped);
    resume(table);
    expect([boardOf(table.race(), 0), ann.refusals]).toEqual([board, []]);
  });
});

test("a lobby comes back with its host, settings, tally, series, bots and bans", () => {
  const { table, ann, bo } = duel({ ...SMALL, series: 3 });
  clearBoard(bo);
  ann.race.act({ type: "give-up" });
  table.clock.advance(1000);
  const cy = table.sit("Cy");
  const commands = [
    { type: "add-bot", strength: "keen" },
    { type: "remove", member: cy.id },
    { type: "mute", member: ann.id, muted: true },
    { type: "configure", settings: { locked: true } },
    { type: "make-host", member: bo.id },
  ];
  for (const command of commands) expect(ann.ask(command)).toBeUndefined();
  const view = structuredClone(table.view());
  expect(view).toMatchObject({ host: bo.id, series: { wins: { [bo.id]: 1 } } });

  crash(table);
  table.clock.advance(3000);
  expect([ann.room, bo.room]).toEqual([view, view]);
  expect(standingsOf(ann.race.race)[0].seat).toBe(1);
  expect(table.sit("Cy").status).toBe("removed");
  bo.ask({ type: "add-bot", strength: "keen" });
  expect(bo.room.members.at(-1).id).toBe("5");
});

test("the first to come back to a lobby do not start a race without the rest", () => {
  const table = openTable();
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  for (const player of [ann, bo]) player.ask({ type: "ready", ready: true });
  cy.network.isDown = true;
  crash(table);
  table.clock.advance(RESUME_WAIT - 1);
  expect(table.phase()).toBe("waiting");
  table.clock.advance(1);
  expect(table.phase()).toBe("countdown");
});

test("chat goes on after a restart, below the lines that a page has", () => {
  const { table, ann, bo } = duel();
  ann.ask({ type: "chat", text: "before" });
  crash(table);
  resume(table);
  ann.ask({ type: "chat", text: "after" });
  expect(bo.chat.map((line) => line.text)).toEqual(["before", "after"]);
});

test("the race waits a while for a missing racer, whose seat is then held as usual", () => {
  const { table, ann, bo } = duel(SMALL);
  bo.disconnect();
  crash(table);
  table.clock.advance(RESUME_WAIT - 1);
  expect(table.phase()).toBe("countdown");
  table.clock.advance(1);
  play(ann, 1);

  table.clock.advance(SEAT_TIMEOUT - RESUME_WAIT - 1000);
  expect(table.view().members).toHaveLength(2);
  table.clock.advance(1000);
  expect(table.log().at(-1)).toMatchObject({ type: "forfeit", seat: 1 });
  clearBoard(ann);
  expect(resultsOf(table)).toHaveLength(1);
});

test("a race that nobody comes back to is nobody's loss", () => {
  const { table, players } = duel();
  for (const player of players) player.disconnect();
  crash(table);
  table.clock.advanceUntil(() => table.isClosed);
  expect(table.race()?.ended).toBe(true);
  expect(resultsOf(table)).toEqual([]);
});

test("a head start keeps its length", () => {
  const table = openTable();
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  ann.ask({ type: "head-start", member: ann.id, seconds: 10 });
  bo.send({ type: "ready", ready: true });
  table.begin(ann);
  table.clock.advance(4000);
  crash(table);
  resume(table);

  table.clock.advance(5999 - OFFLINE_AFTER);
  expect([ann.countdown, bo.race]).toEqual([undefined, undefined]);
  table.clock.advance(1);
  expect(bo.race.now()).toBe(10_000);
});

test("a result that was not yet saved is offered again, even after the next race has begun, and a saved one is not", () => {
  const { table, ann, bo } = duel(SMALL);
  for (const player of [ann, bo]) clearBoard(player);
  const { id } = ann.race.card;
  table.begin(ann, bo);

  table.writes.length = 0;
  crash(table);
  table.runner.journalled.saved(id, { seats: [] });
  crash(table);
  expect(resultsOf(table).map((record) => [record.id, record.race.ended])).toEqual([[id, true]]);
  expect(table.view().members.map((racer) => racer.wins)).toEqual([1, 0]);
});

test("a finish does not wait for the journal's tick", () => {
  const { table, ann } = duel(SMALL);
  table.onFlushSoon = vi.fn();
  play(ann, 7);
  expect(table.onFlushSoon).not.toHaveBeenCalled();
  play(ann, 1);
  expect(table.onFlushSoon).toHaveBeenCalledOnce();
});

test("a race that never reached the journal leaves the screen", () => {
  const table = openTable();
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.sit(name));
  const stopped = table.journal();
  table.begin(ann, bo);
  crash(table, stopped);
  table.clock.advance(3000);
  expect([ann.status, ann.race, ann.room.phase]).toEqual(["online", undefined, "waiting"]);
});

test("a log that these rules refuse costs the race, and not the room", () => {
  const { table, ann } = duel();
  play(ann, 2);
  const stopped = table.journal();
  stopped.log[1].tiles = stopped.log[0].tiles;
  crash(table, stopped);
  table.clock.advance(3000);
  expect([ann.race, ann.room.phase, ann.isHost]).toEqual([undefined, "waiting", true]);
});

test("a ghost keeps its times, and a reserved room still holds one race", () => {
  const { table: first, ann: runner } = duel(SMALL);
  clearBoard(runner);
  const steps = first.log();
  const deal = dealFor({ ...first.room().settings, seed: first.room().race.seed });
  const table = openTable(SMALL, "ghost", {
    kind: "ghost",
    reserved: [{ key: "Ann" }],
    deal,
    ghost: { name: "Old", steps, lag: 0 },
  });
  const ann = table.sit("Ann");
  table.clock.advance(COUNTDOWN + 1700);
  crash(table);
  resume(table);
  clearBoard(ann, 1000);
  crash(table);
  table.clock.advance(2 * COUNTDOWN);

  expect(table.view()).toMatchObject({
    kind: "ghost",
    phase: "waiting",
    members: [{ name: "Old" }, { name: "Ann" }],
  });
  expect(table.log().filter((event) => event.seat === 0)).toEqual(first.log());
});

test("a page knows when the server has come back as another release", () => {
  const table = openTable({}, "release", { release: "1" });
  const ann = table.sit("Ann", { release: "1" });
  expect(ann.isOutdated).toBe(false);
  crash(table, table.journal(), { release: "2" });
  table.clock.advance(3000);
  expect(ann.isOutdated).toBe(true);
});
