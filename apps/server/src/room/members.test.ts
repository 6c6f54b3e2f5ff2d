import { range } from "@tilerace/engine";
import { COUNTDOWN, HOST_TIMEOUT, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { clearBoard, openTable } from "../testing/table.ts";
import { UNWATCHED_RACE_TIMEOUT } from "./apply.ts";

const SMALL = { board: { width: 4, height: 4 } };
const configure = (settings) => ({ type: "configure", settings });
const namesIn = ({ members }) => members.map((member) => member.name);

function party(settings = {}) {
  const table = openTable({ ...SMALL, ...settings });
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => table.sit(name));
  return { ...table, table, ann, bo, cy };
}

describe("a room is its maker's", () => {
  test.each([
    ["drops out", (ann) => ann.disconnect(), HOST_TIMEOUT + 1],
    ["stays away for long", (ann) => ann.disconnect(), 10 * SEAT_TIMEOUT],
    ["leaves", (ann) => ann.leave(), 1],
  ])("when the maker %s, a stand-in hosts, and gives the room back though it is locked", (_, go, wait) => {
    const { ann, bo, sit, clock } = party();
    go(ann);
    clock.advance(wait);
    expect(bo.ask(configure({ locked: true }))).toBeUndefined();
    const back = sit("Ann");
    expect([back.id, back.isHost, bo.isHost, back.me.role]).toEqual([ann.id, true, false, "racer"]);
  });

  test("a stand-in cannot remove or mute the maker, or give the room away for good", () => {
    const { ann, bo, cy, sit, clock } = party();
    ann.disconnect();
    const projector = sit("Ann", { watch: true });
    clock.advance(HOST_TIMEOUT + 1);
    expect([bo.ask({ type: "remove", member: ann.id }), bo.ask({ type: "mute", member: ann.id, muted: true })]).toEqual(
      ["maker-stays", "maker-stays"],
    );
    bo.ask({ type: "make-host", member: cy.id });
    expect([cy.isHost, projector.status, sit("Ann").isHost]).toEqual([true, "online", true]);
  });

  test("a host whom the maker appoints stays host, until the maker takes the room back", () => {
    const { ann, bo, sit, clock } = party();
    ann.ask({ type: "make-host", member: bo.id });
    const back = sit("Ann");
    clock.advance(SEAT_TIMEOUT);
    expect([bo.isHost, bo.ask({ type: "remove", member: ann.id })]).toEqual([true, "maker-stays"]);
    back.ask({ type: "make-host", member: back.id });
    expect([back.isHost, bo.isHost]).toEqual([true, false]);
  });
});

describe("one player is one member", () => {
  test("with a projector, which takes no seat and has no say", () => {
    const { ann, bo, cy, sit, begin } = party();
    const projector = sit("Ann", { watch: true });
    expect([namesIn(bo.room), bo.room.spectators]).toEqual([["Ann", "Bo", "Cy"], 0]);
    expect([projector.ask({ type: "start" }), projector.ask({ type: "ready", ready: true })]).toEqual([
      "not-host",
      "not-racing",
    ]);
    begin(ann, bo, cy);
    expect([ann.race.seat, projector.race.seat, projector.me.watchingOnly]).toEqual([0, undefined, true]);
  });

  test("if they watched before they played", () => {
    const { ann, bo, cy, sit, begin } = party();
    const [screen, di] = [sit("Di", { watch: true }), sit("Di")];
    begin(ann, bo, cy, di);
    expect([ann.room.members.length, di.race.seat, screen.race.seat]).toEqual([4, 3, undefined]);
  });

  test("on two devices, and the later takes the seat", () => {
    const { ann, sit } = party();
    const [laptop, phone] = ["laptop", "phone"].map((key) => sit("Di", { person: { id: "di", key } }));
    expect([laptop.status, phone.id, namesIn(ann.room)]).toEqual(["replaced", laptop.id, ["Ann", "Bo", "Cy", "Di"]]);
  });

  test("and is removed from every tab and device at once", () => {
    const { ann, sit } = party();
    const tabs = [false, true].map((watch) => sit("Di", { watch, person: { id: "di", key: "laptop" } }));
    ann.ask({ type: "remove", member: tabs[0].id });
    tabs.push(sit("Di", { person: { id: "di", key: "phone" } }));
    expect(tabs.map((tab) => tab.status)).toEqual(["removed", "removed", "removed"]);
  });

  test("who cannot take a new name while muted, by any way", () => {
    const { ann, bo, sit, table } = party();
    ann.ask({ type: "mute", member: bo.id, muted: true });
    expect(bo.ask({ type: "rename", name: "Insult" })).toBe("muted");
    table.runner.onNotification({ type: "renamed", person: { key: "Bo" }, name: "Insult" });
    bo.leave();
    expect(sit("Insult", { person: { key: "Bo" } }).me).toMatchObject({ name: "Bo", muted: true });
  });
});

describe("the door", () => {
  test("lets whoever was in back through a lock, however long they were gone", () => {
    const { ann, bo, sit, clock } = party();
    const projector = sit("Projector", { watch: true });
    ann.ask(configure({ locked: true }));
    projector.disconnect();
    bo.leave();
    clock.advance(2 * SEAT_TIMEOUT);
    const guests = [sit("Projector", { watch: true }), sit("Bo"), sit("Stranger", { watch: true })];
    expect(guests.map((guest) => guest.status)).toEqual(["online", "online", "locked"]);
  });

  test("shuts on those who came to watch a listed room, once it is unlisted", () => {
    const { ann, bo, sit } = party();
    const friend = sit("Friend", { watch: true });
    ann.ask(configure({ listed: true }));
    const [stranger, projector] = ["Stranger", "Ann"].map((name) => sit(name, { watch: true }));
    ann.ask(configure({ listed: false, locked: true }));
    const guests = [stranger, sit("Stranger", { watch: true }), sit("Stranger"), friend, projector, bo];
    expect(guests.map((guest) => guest.status)).toEqual([
      "unlisted",
      "unlisted",
      "locked",
      "online",
      "online",
      "online",
    ]);
  });

  test("remembers only so many who have gone, but never forgets a ban", () => {
    const { ann, bo, sit, room } = party();
    ann.ask({ type: "remove", member: bo.id });
    for (const index of range(300)) sit(`Passer-by ${index}`, { watch: true }).leave();
    expect(room().members.length).toBeLessThan(270);
    expect(sit("Bo").status).toBe("removed");
  });
});

describe("the tally", () => {
  test("outlasts a winner who leaves", () => {
    const { ann, bo, cy, sit, begin, clock } = party({ series: 1 });
    begin(ann, bo, cy);
    clearBoard(bo);
    clock.advanceUntil(() => ann.race.seed);
    bo.leave();
    clock.advance(2 * SEAT_TIMEOUT);
    expect(ann.room).toMatchObject({ departed: [{ id: bo.id, name: "Bo", wins: 1 }], series: { champion: bo.id } });
    expect([sit("Bo").me.wins, ann.room.departed]).toEqual([1, []]);
  });

  test("gives nothing for a race of one", () => {
    const { ann, clock } = party({ series: 1, start: "host" });
    ann.ask({ type: "start" });
    clock.advance(COUNTDOWN);
    clearBoard(ann);
    clock.advance(1);
    expect([ann.room.phase, ann.me.wins, ann.room.series]).toEqual(["waiting", 0, { wins: {} }]);
  });
});

test("bots stop racing soon after the last watcher has gone, and leave no result", () => {
  const table = openTable();
  const ann = table.sit("Ann");
  for (const _ of range(3)) ann.ask({ type: "add-bot", strength: "child" });
  for (const command of [{ type: "role", role: "spectator" }, { type: "start" }]) ann.ask(command);
  table.clock.advance(COUNTDOWN + 2 * UNWATCHED_RACE_TIMEOUT);
  ann.disconnect();
  table.clock.advance(UNWATCHED_RACE_TIMEOUT - 1);
  expect(table.phase()).toBe("racing");
  table.clock.advance(1);
  expect([table.phase(), table.room().unsaved]).toEqual(["waiting", []]);
});

test("a player who deletes their data loses their name at once, and their place after their race", () => {
  const { ann, bo, cy, begin, clock, table } = party();
  begin(ann, bo, cy);
  bo.ask({ type: "chat", text: "hello" });
  table.runner.onNotification({ type: "deleted", person: { key: "Bo" } });
  clearBoard(bo);
  clock.advanceUntil(() => ann.race.seed);
  expect(JSON.stringify([table.journal(), table.sit("Late").heard])).not.toContain('Bo\\"');

  table.runner.journalled.saved(bo.race.card.id, { seats: [] });
  clock.advance(1);
  expect([bo.status, bo.race.saved, namesIn(ann.room)]).toEqual([
    "player-deleted",
    { seats: [] },
    ["Ann", "Cy", "Late"],
  ]);
});
