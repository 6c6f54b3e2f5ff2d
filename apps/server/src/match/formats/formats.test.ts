import { RIVAL_HOLD } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { clearBoard, openTable } from "../../testing/table.ts";

describe("a quick match", () => {
  const open = () => openTable({}, "quick", { occasion: { kind: "quick", players: ["Ann", "Bo"] } });

  test("starts by itself once both are there, and seats nobody else", () => {
    const { sit, match, clock } = open();
    const [cy, ann] = [sit("Cy"), sit("Ann")];
    expect(match.phase).toBe("waiting");
    sit("Bo");
    clock.advance(1);
    expect(ann.countdown.card.entrants.map((entrant) => entrant.name)).toEqual(["Ann", "Bo"]);
    expect([cy.me.role, cy.room.kind, cy.room.host]).toEqual(["spectator", "quick", ""]);
  });

  test("takes no orders, and holds one race", () => {
    const { sit, match, clock, begin } = open();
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
    const { runner } = match;
    clearBoard(ann);
    clock.advance(60_000);
    expect([ann.ask({ type: "ready", ready: true }), match.phase, match.runner]).toEqual([
      "fixed-room",
      "waiting",
      runner,
    ]);
  });

  test("is called off if the rival does not come", () => {
    const { sit, match, clock } = open();
    const ann = sit("Ann");
    clock.advance(RIVAL_HOLD + 1);
    expect([ann.status, sit("Bo").status, match.runner]).toEqual(["no-show", "no-show", undefined]);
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
