import { classicSettings, COUNTDOWN, RIVAL_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { dealFor } from "../race/deal.ts";
import { clearBoard, openTable } from "../testing/table.ts";

describe("a quick match", () => {
  const open = () =>
    openTable({}, "quick", { kind: "quick", founder: undefined, reserved: [{ key: "Ann" }, { key: "Bo" }] });

  test("starts by itself once both are there, and seats nobody else", () => {
    const { sit, clock, ...table } = open();
    const [cy, ann] = [sit("Cy"), sit("Ann")];
    expect(table.phase()).toBe("waiting");
    sit("Bo");
    clock.advance(1);
    expect(ann.countdown.card.entrants.map((entrant) => entrant.name)).toEqual(["Ann", "Bo"]);
    expect([cy.me.role, cy.room.kind, cy.room.host]).toEqual(["spectator", "quick", ""]);
  });

  test("refuses commands, and has no second race unless both ask", () => {
    const { sit, clock, begin, ...table } = open();
    const ann = sit("Ann");
    const orders = [
      { type: "start" },
      { type: "add-bot", strength: "child" },
      { type: "configure", settings: { seed: "x" } },
    ];
    expect(orders.map((order) => ann.ask(order))).toEqual(orders.map(() => "fixed-room"));
    expect(sit("Cy").ask({ type: "role", role: "racer" })).toBe("fixed-room");

    const bo = sit("Bo");
    begin(ann, bo);
    const { card } = table.room().race;
    clearBoard(ann);
    clock.advance(60_000);
    expect([ann.ask({ type: "ready", ready: true }), table.phase(), table.room().race.card]).toEqual([
      undefined,
      "waiting",
      card,
    ]);
  });

  test("is called off if the rival does not come", () => {
    const { sit, clock, ...table } = open();
    const ann = sit("Ann");
    clock.advance(RIVAL_TIMEOUT + 1);
    expect([ann.status, sit("Bo").status, table.room().race]).toEqual(["no-show", "no-show", undefined]);
  });
});

test("listing a room does not show strangers its last, private race", () => {
  const { sit, begin, clock } = openTable();
  const [ann, bo] = [sit("Ann"), sit("Bo")];
  begin(ann, bo);
  clearBoard(ann);
  clock.advance(60_000);
  expect(sit("Friend", { watch: true }).race.card.id).toBe(ann.race.card.id);
  ann.ask({ type: "configure", settings: { listed: true } });
  expect(JSON.stringify(sit("Stranger", { watch: true }).heard)).not.toContain(ann.race.card.id);
});

describe("a daily room", () => {
  function open() {
    const deal = { ...dealFor(classicSettings("link"), () => "day"), daily: { day: "2027-01-01", endsAt: 1 } };
    const table = openTable({}, "daily", { kind: "daily", reserved: [{ key: "Ann" }], deal });
    return { ...table, attempts: () => table.writes.filter((write) => write.type === "attempt") };
  }

  test.each(["disconnect", "leave"])(
    "spends the attempt when the board shows, and not on a %s in the countdown",
    (go) => {
      const { sit, clock, attempts } = open();
      const early = sit("Ann");
      clock.advance(COUNTDOWN - 1);
      early[go]();
      clock.advance(60_000);
      expect([attempts(), JSON.stringify(early.heard).includes("tiles")]).toEqual([[], false]);

      const ann = sit("Ann");
      clock.advance(COUNTDOWN);
      expect([attempts().map(({ attempt }) => attempt.race), ann.race.now()]).toEqual([[ann.race.card.id], 0]);
    },
  );

  test("is private", () => {
    const { sit } = open();
    expect([sit("Bo").status, sit("Bo", { watch: true }).status]).toEqual(["private", "private"]);
  });
});
