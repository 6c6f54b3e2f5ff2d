import { fold, range, standingsOf } from "@tilerace/engine";
import { COUNTDOWN, HOST_TIMEOUT, IDLE_ROOM_TIMEOUT, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";
import { ABSENT_RACER_TIMEOUT } from "./controls.ts";

const SMALL = { board: { width: 4, height: 4 } };
const MINUTE = 60_000;

function racing(settings = {}, options = {}) {
  const table = openTable({ ...SMALL, ...settings });
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name, name === "Bo" ? options : {}));
  table.begin(ann, bo, cy);
  return { table, ann, bo, cy, clock: table.clock };
}

const results = (table) => table.writes.filter(({ type }) => type === "result");
const names = (player) => player.room.members.map(({ name }) => name);

describe("a pause", () => {
  test("covers every board, stops the clock, and loses no move that was on its way", () => {
    const { table, ann, bo, clock } = racing({}, { delay: () => 100 });
    const wall = table.sit("Wall", { watch: true });
    clock.advance(5000);
    makeMove(bo);
    ann.ask({ type: "pause" });
    const pausedAt = table.runner.race.now();
    clock.advance(10 * MINUTE);
    expect([ann, bo, wall].map(({ countdown }) => countdown.isPaused)).toEqual([true, true, true]);
    expect(makeMove(ann)).toMatchObject({ ok: false });

    ann.ask({ type: "resume" });
    expect(ann.countdown).toMatchObject({ isPaused: false, isResuming: false });
    clock.advanceUntil(() => !ann.countdown);
    expect(ann.race.now()).toBe(pausedAt);
    expect(table.race().racers.map(({ steps }) => steps)).toEqual([0, 1, 0]);
    clearBoard(ann);
    expect(table.race().racers[0].finishedAt).toBe(pausedAt + 8 * 500);
    expect(bo.refusals).toEqual([]);
  });

  test("stops bots, keeps the seat of a phone that sleeps, and outlives a restart", () => {
    const table = openTable({ board: { width: 8, height: 6 } });
    const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
    ann.ask({ type: "add-bot", strength: "expert" });
    table.begin(ann, bo);
    table.clock.advance(4000);
    ann.ask({ type: "pause" });
    const before = table.log().length;
    bo.disconnect();
    table.clock.advance(3 * SEAT_TIMEOUT);

    const stopped = table.journal();
    table.kill();
    table.restart(stopped);
    table.clock.advance(3 * SEAT_TIMEOUT);
    expect([ann.countdown.isPaused, table.log().length]).toEqual([true, before]);
    ann.ask({ type: "resume" });
    table.clock.advance(COUNTDOWN + 10_000);
    expect(table.log().length).toBeGreaterThan(before);
    expect(table.sit("Bo").race.race.racers[1].gaveUp).toBe(false);
  });

  test("in the countdown shows no board, and one that nobody ends closes the room in time", () => {
    const table = openTable(SMALL);
    const players = [table.sit("Ann"), table.sit("Bo")];
    for (const player of players) player.ask({ type: "ready", ready: true });
    players[0].ask({ type: "pause" });
    table.clock.advance(IDLE_ROOM_TIMEOUT - 1000);
    expect(players[1].heard.filter(({ type }) => type === "snapshot")).toEqual([]);
    table.clock.advance(2000);
    expect([table.isClosed, results(table)]).toEqual([true, []]);
  });
});

test.each([false, true])("a stopped race has no result, and the room races again (paused: %s)", (isPaused) => {
  const { table, ann, bo, cy, clock } = racing();
  clearBoard(bo);
  if (isPaused) ann.ask({ type: "pause" });
  ann.ask({ type: "stop" });
  clock.advance(10 * MINUTE);
  expect([bo.race, bo.countdown, bo.me.wins, results(table)]).toEqual([undefined, undefined, 0, []]);
  expect(bo.heard.map(({ type }) => type)).toContain("stopped");
  table.begin(ann, bo, cy);
  expect(table.phase()).toBe("racing");
});

test.each([false, true])("a race that is ended counts as it stands (paused: %s)", (isPaused) => {
  const { table, ann, bo, clock } = racing();
  makeMove(bo);
  clock.advance(2000);
  if (isPaused) ann.ask({ type: "pause" });
  ann.ask({ type: "end" });
  clock.advance(1);
  expect([bo.race.race.ended, bo.me.wins, results(table).length]).toEqual([true, 1, 1]);
  expect(table.race().at).toBeLessThan(2010);
});

describe("the end of a race", () => {
  test("comes for all 27 pupils in their own time, where everyone may finish", () => {
    const table = openTable({ ...SMALL, everyoneFinishes: true });
    const pupils = range(27).map((pupil) => table.sit(pupil ? `Pupil ${pupil}` : "Ann"));
    table.begin(...pupils);
    for (const pupil of pupils) clearBoard(pupil, 700);
    expect(table.race().at).toBeGreaterThan(2 * MINUTE);
    expect(standingsOf(table.race()).filter(({ time }) => time === undefined)).toEqual([]);
  });

  test("does not wait long for those who are away", () => {
    const { table, ann, bo, cy, clock } = racing({ everyoneFinishes: true });
    clearBoard(ann);
    cy.disconnect();
    clock.advance(ABSENT_RACER_TIMEOUT + 5000);
    expect(table.phase()).toBe("racing");
    clearBoard(bo);
    clock.advance(15_000);
    expect(table.phase()).toBe("waiting");
  });

  test("gains all the time that is asked, or none", () => {
    const { table, ann } = racing({ timeLimit: 20 });
    const refusals = [3570, 60, 30].map((seconds) => ann.ask({ type: "add-time", seconds }));
    expect([refusals, table.race().timing.extra]).toEqual([[undefined, "too-much-time", undefined], 60 * MINUTE]);
  });

  test("follows the host while the race runs, and its log plays back", () => {
    const { table, ann, bo, clock } = racing({ timeLimit: 20 });
    clock.advance(15_000);
    ann.ask({ type: "add-time", seconds: 60 });
    clearBoard(ann);
    clock.advance(50_000);
    expect(ann.ask({ type: "configure", settings: { timeLimit: 300, everyoneFinishes: true } })).toBeUndefined();
    clock.advance(2 * MINUTE);
    clearBoard(bo);
    clock.advanceUntil(() => table.phase() === "waiting", 10 * MINUTE);
    clock.advance(0);

    expect(table.race().at).toBe(6 * MINUTE);
    expect(fold(table.race().setup, table.log())).toEqual({ ok: true, race: table.race() });
    expect(bo.race.confirmed).toEqual(table.race());
  });

  test("comes at once under a limit that has passed", () => {
    const { table, ann, clock } = racing();
    clock.advance(MINUTE);
    ann.ask({ type: "configure", settings: { timeLimit: 30 } });
    clock.advance(1);
    expect([table.phase(), table.race().at]).toEqual(["waiting", MINUTE]);
  });
});

describe("who is in charge", () => {
  const OF_HOST = [
    { type: "pause" },
    { type: "resume" },
    { type: "add-time", seconds: 60 },
    { type: "give-name", member: "3", name: "Dee" },
    { type: "mute", member: "3", muted: true },
    { type: "configure", settings: { emotes: false, locked: true, chat: false } },
    { type: "remove", member: "3" },
    { type: "stop" },
  ];

  test("no guest, and no projector, has the host's controls", () => {
    const { table, bo } = racing();
    for (const player of [bo, table.sit("Ann", { watch: true })]) {
      const commands = [...OF_HOST, { type: "end" }, { type: "co-host", member: "2", coHost: true }];
      expect(new Set(commands.map((command) => player.ask(command)))).toEqual(new Set(["not-host"]));
    }
  });

  test("a co-host has them, but appoints nobody, and cannot touch the maker", () => {
    const { ann, bo } = racing();
    ann.ask({ type: "co-host", member: bo.id, coHost: true });
    expect([ann.isHost, bo.isHost]).toEqual([true, true]);
    expect(bo.ask({ type: "co-host", member: "3", coHost: true })).toBe("not-host");
    expect(bo.ask({ type: "make-host", member: bo.id })).toBe("not-host");
    expect(bo.ask({ type: "give-name", member: ann.id, name: "Dee" })).toBe("maker-stays");
    expect(OF_HOST.map((command) => bo.ask(command)).filter(Boolean)).toEqual([]);
    expect(ann.ask({ type: "emote", emote: "clap" })).toBe("chat-off");

    ann.ask({ type: "co-host", member: bo.id, coHost: false });
    expect(bo.ask({ type: "configure", settings: { locked: false } })).toBe("not-host");
  });

  test("no pupil takes over from a teacher whose phone sleeps, and the teacher comes back unseated", () => {
    const table = openTable({ standIns: false });
    const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
    ann.ask({ type: "role", role: "spectator" });
    ann.disconnect();
    for (const wait of [HOST_TIMEOUT, SEAT_TIMEOUT]) {
      table.clock.advance(wait + 1000);
      expect(bo.ask({ type: "configure", settings: { locked: true } })).toBe("not-host");
    }
    const back = table.sit("Ann");
    expect([back.isHost, back.me.role]).toEqual([true, "spectator"]);
  });
});

describe("names", () => {
  test("are distinct, and a room's name for someone is not stored as theirs", () => {
    const table = openTable();
    const [ann, other] = [table.sit("Ann"), table.sit("ann", { person: { key: "other" } })];
    const wall = table.sit("Ann", { person: { key: "wall" }, watch: true });
    expect(names(wall)).toEqual(["Ann", "ann 2", "Ann 3"]);
    expect([ann.me.alias, other.me.alias]).toEqual([false, true]);
    expect(table.writes.map(({ name }) => name)).toEqual(["Ann", "ann"]);

    expect(ann.ask({ type: "rename", name: "ANN 2" })).toBe("name-taken");
    expect(ann.ask({ type: "give-name", member: other.id, name: "Ann" })).toBe("name-taken");
    other.ask({ type: "rename", name: "Annie" });
    expect(other.me).toMatchObject({ name: "Annie", alias: false });
  });

  test("one that the host gives in a race shows at once, is saved, and sticks", () => {
    const { table, ann, bo, cy, clock } = racing();
    ann.ask({ type: "give-name", member: bo.id, name: "Robert" });
    expect(cy.race.card.entrants[1].name).toBe("Robert");
    expect(bo.ask({ type: "rename", name: "Bo" })).toBe("name-fixed");
    ann.ask({ type: "end" });
    clock.advance(1);
    expect(results(table)[0].record.seats[1]).toMatchObject({ name: "Robert", alias: true });

    bo.leave();
    expect(table.sit("Bo").me.name).toBe("Robert");
  });

  test("turning filtered or generated names on and off renames the current members", () => {
    const table = openTable();
    const [ann, rude] = [table.sit("Ann"), table.sit("Shithead")];
    ann.ask({ type: "configure", settings: { names: "filtered" } });
    expect(names(ann)).toEqual(["Ann", expect.not.stringMatching(/shit/i)]);
    expect(rude.ask({ type: "rename", name: "fuck" })).toBe("rude-name");
    expect(table.sit("Asshole").me.name).not.toMatch(/ass/i);

    ann.ask({ type: "configure", settings: { names: "generated", language: "zh-Hans" } });
    expect(names(ann).filter((name) => !name.includes("的"))).toEqual([]);
    expect(rude.ask({ type: "rename", name: "Bo" })).toBe("name-fixed");
    ann.ask({ type: "configure", settings: { names: "free" } });
    expect(names(ann)).toEqual(["Ann", "Shithead", "Asshole"]);
  });
});
