import { range } from "@tilerace/engine";
import { COUNTDOWN, HOST_TIMEOUT, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { clearBoard, openTable } from "../testing/table.ts";

const SMALL = { board: { width: 4, height: 4 } };
const READY = { type: "ready", ready: true };
const names = (view) => view.card.entrants.map((entrant) => entrant.name);

describe("starting", () => {
  test("takes two or more racers, all ready", () => {
    const { sit, ...table } = openTable();
    const ann = sit("Ann");
    ann.ask(READY);
    expect(table.phase()).toBe("waiting");
    const [bo, cy] = [sit("Bo"), sit("Cy")];
    bo.ask(READY);
    expect(table.phase()).toBe("waiting");
    cy.ask(READY);
    expect(table.phase()).toBe("countdown");
  });

  test("does not wait for a racer who is not connected", () => {
    const { sit, begin } = openTable();
    const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => sit(name));
    cy.disconnect();
    begin(ann, bo);
    expect(names(ann.race)).toEqual(["Ann", "Bo"]);
  });

  test("by hand leaves out those who are not ready, who watch", () => {
    const { sit, clock, ...table } = openTable({ start: "host" });
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    for (const player of [ann, bo]) player.ask(READY);
    expect(table.phase()).toBe("waiting");
    const cy = sit("Cy");
    ann.ask({ type: "start" });
    clock.advance(COUNTDOWN);
    expect([names(cy.race), cy.race.seat]).toEqual([["Ann", "Bo"], undefined]);
  });

  test("is not for bots alone to do, but the host can watch them", () => {
    const { sit, ...table } = openTable();
    const ann = sit("Ann");
    ann.ask({ type: "role", role: "spectator" });
    for (const strength of ["child", "expert"]) ann.ask({ type: "add-bot", strength });
    expect(table.phase()).toBe("waiting");
    ann.ask({ type: "start" });
    expect(table.phase()).toBe("countdown");
  });

  test("three rematches in one instant start one race, with all three", () => {
    const { sit, begin, clock } = openTable(SMALL);
    const players = ["Ann", "Bo", "Cy"].map((name) => sit(name));
    begin(...players);
    for (const player of players) clearBoard(player);
    clock.advance(1000);

    for (const player of [...players, ...players]) player.send(READY);
    clock.advance(COUNTDOWN + 1);
    for (const player of players) {
      expect(player.heard.filter((message) => message.type === "countdown")).toHaveLength(2);
      expect(names(player.race)).toEqual(["Ann", "Bo", "Cy"]);
      expect(player.me.ready).toBe(false);
    }
  });

  test.each([
    [0, "spectator"],
    [20, "racer"],
  ])("someone who turns spectator with a delay of %i ms is wholly a %s", (delay, role) => {
    const { sit, clock } = openTable();
    const [ann, bo, cy] = [sit("Ann", { delay: () => 10 }), sit("Bo"), sit("Cy", { delay: () => delay })];
    for (const player of [bo, cy]) player.send(READY);
    clock.advance(100);
    ann.send(READY);
    cy.send({ type: "role", role: "spectator" });
    clock.advance(COUNTDOWN + 100);

    const isRacer = role === "racer";
    expect([cy.me.role, cy.race.seat !== undefined, names(ann.race).includes("Cy")]).toEqual([role, isRacer, isRacer]);
  });

  test("needs everyone to be ready again after the board changes", () => {
    const { sit } = openTable();
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    bo.ask(READY);
    ann.ask({ type: "configure", settings: { chat: false } });
    expect(bo.me.ready).toBe(true);
    ann.ask({ type: "configure", settings: SMALL });
    expect(bo.me.ready).toBe(false);
  });
});

describe("the roster", () => {
  test("seats 32, each in their own colour, and the rest watch", () => {
    const { sit, ...table } = openTable();
    const last = range(33)
      .map((index) => sit(`Pupil ${index}`))
      .at(-1);
    expect(new Set(table.view().members.map((racer) => racer.colour)).size).toBe(32);
    expect([last.me.role, last.ask({ type: "role", role: "racer" })]).toEqual(["spectator", "room-full"]);
  });

  test("counts a crowd of spectators without listing it", () => {
    const { sit, ...table } = openTable();
    for (const index of range(60)) sit(`Fan ${index}`, { watch: true });
    expect([table.view().spectators, table.view().members.length]).toEqual([60, 24]);
  });

  test("lets a racer watch in a second tab without losing the seat", () => {
    const { sit } = openTable();
    const [ann, projector] = [sit("Ann"), sit("Ann", { watch: true })];
    expect([ann.status, ann.isHost, projector.isHost]).toEqual(["online", true, false]);
  });

  test("makes the founder host, though a friend came first", () => {
    const { sit } = openTable();
    const [bo, ann] = [sit("Bo"), sit("Ann")];
    expect([ann.isHost, bo.isHost]).toEqual([true, false]);
  });

  test("passes the host's role on after 15 seconds", () => {
    const { sit, clock } = openTable();
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    ann.disconnect();
    clock.advance(HOST_TIMEOUT - 1);
    expect(bo.isHost).toBe(false);
    clock.advance(2);
    expect(bo.isHost).toBe(true);
  });

  test("keeps a seat for two minutes, and closes a room that stays empty", () => {
    const table = openTable();
    const ann = table.sit("Ann");
    ann.disconnect();
    table.clock.advance(SEAT_TIMEOUT - 1);
    const back = table.sit("Ann");
    expect(back.id).toBe(ann.id);

    back.disconnect();
    table.clock.advance(SEAT_TIMEOUT);
    expect([table.view().members, table.isClosed]).toEqual([[], false]);
    table.clock.advance(600_000);
    expect(table.isClosed).toBe(true);
  });
});

describe("the host", () => {
  test.each([
    { type: "configure", settings: { locked: true } },
    { type: "start" },
    { type: "add-bot", strength: "child" },
    { type: "remove", member: "1" },
    { type: "mute", member: "1", muted: true },
    { type: "make-host", member: "2" },
    { type: "head-start", member: "2", seconds: 9 },
    { type: "team", member: "1", team: 3 },
  ])("alone can send $type", (command) => {
    const { sit, ...table } = openTable();
    const [, bo] = [sit("Ann"), sit("Bo")];
    const before = table.view();
    expect(bo.ask(command)).toBe("not-host");
    expect(table.view()).toEqual(before);
  });

  test("can lock strangers out, while members come back", () => {
    const { sit } = openTable();
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    ann.ask({ type: "configure", settings: { locked: true } });
    bo.disconnect();
    expect([sit("Cy").status, sit("Cy", { watch: true }).status, sit("Bo").status]).toEqual([
      "locked",
      "locked",
      "online",
    ]);
  });

  test("can remove someone for good, and hand the role over", () => {
    const { sit } = openTable();
    const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => sit(name));
    ann.ask({ type: "remove", member: bo.id });
    expect([bo.status, sit("Bo").status, sit("Bo", { watch: true }).status]).toEqual(["removed", "removed", "removed"]);
    ann.ask({ type: "make-host", member: cy.id });
    expect([ann.isHost, cy.isHost]).toEqual([false, true]);
  });

  test.each([
    [{ game: "slide", rules: { mode: "grab" } }, "game-lacks-mode"],
    [{ game: "slide", rules: { items: true } }, "game-lacks-items"],
    [{ game: "slide", rules: { shuffles: 1 } }, "game-lacks-shuffles"],
    [{ game: "slide", board: { width: 11, height: 4 } }, "bad-size"],
    [{ rules: { mode: "grab", items: true } }, "shared-board-items"],
    [{ rules: { mode: "grab", shuffles: 1 } }, "shared-board-shuffles"],
    [{ rules: { mode: "grab", teams: true } }, "shared-board-teams"],
    [{ rules: { mode: "grab" } }, "too-many-racers"],
    [{ board: { shape: "heart", width: 30, height: 16 } }, "size-is-not-shape"],
  ])("is refused the settings %j", (settings, reason) => {
    const { sit, ...table } = openTable();
    const ann = sit("Ann");
    for (const _ of range(8)) ann.ask({ type: "add-bot", strength: "child" });
    const before = table.room().settings;
    expect(ann.ask({ type: "configure", settings })).toBe(reason);
    expect(table.room().settings).toBe(before);
  });

  test("cannot start a team race with one team", () => {
    const { sit, ...table } = openTable({ rules: { teams: true } });
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    bo.ask({ type: "team", member: bo.id, team: 0 });
    for (const player of [ann, bo]) player.ask(READY);
    expect([table.phase(), ann.ask({ type: "start" })]).toEqual(["waiting", "one-team"]);
  });
});

describe("chat", () => {
  test("reaches the room and later arrivals, as text", () => {
    const { sit } = openTable();
    sit("Ann").ask({ type: "chat", text: " <b>你好</b> " });
    expect(sit("Bo").chat).toMatchObject([{ name: "Ann", text: "<b>你好</b>" }]);
  });

  test("has limits on length and rate, and so do emotes", () => {
    const { sit, clock } = openTable();
    const ann = sit("Ann");
    expect(ann.ask({ type: "chat", text: "x".repeat(201) })).toBe("bad-chat");
    expect(
      range(6)
        .map(() => ann.ask({ type: "chat", text: "hi" }))
        .lastIndexOf(undefined),
    ).toBe(4);
    expect(
      range(4)
        .map(() => ann.ask({ type: "emote", emote: "clap" }))
        .at(-1),
    ).toBe("too-fast");
    clock.advance(2000);
    expect(ann.ask({ type: "chat", text: "hi" })).toBeUndefined();
  });

  test("can be turned off, and a muted player stays muted in every tab", () => {
    const { sit } = openTable();
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    ann.ask({ type: "mute", member: bo.id, muted: true });
    expect([
      bo.ask({ type: "emote", emote: "wow" }),
      sit("Bo", { watch: true }).ask({ type: "chat", text: "hi" }),
    ]).toEqual(["muted", "muted"]);
    ann.ask({ type: "configure", settings: { chat: false } });
    expect(ann.ask({ type: "chat", text: "hi" })).toBe("chat-off");
  });
});

test("a countdown tells which faces the board has, in an order that says nothing of their places", () => {
  const table = openTable();
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
  for (const player of [ann, bo]) player.send({ type: "ready", ready: true });
  table.clock.advanceUntil(() => ann.countdown !== undefined);
  const { faces } = ann.countdown;

  table.clock.advanceUntil(() => ann.race !== undefined);
  const dealt = new Set(ann.race.race.setup.board.faces.slice(1));
  expect(faces).toEqual([...dealt].toSorted((a, b) => a - b));
});
