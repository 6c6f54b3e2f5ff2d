import { SEAT_TIMEOUT } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openTable } from "../testing/table.ts";

const TAKE_SEAT = { type: "role", role: "racer" };
const seat = ({ id }, seated) => ({ type: "seat", member: id, seated });

function openFinal(seats = "closed") {
  const table = openTable();
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
  ann.ask({ type: "configure", settings: { seats } });
  return { table, ann, bo };
}

test("with the seats closed, whoever arrives watches until the host seats them or opens the seats", () => {
  const { table, ann, bo } = openFinal();
  const [cy, di] = [table.sit("Cy"), table.sit("Di")];
  expect([cy.me, bo.me]).toMatchObject([
    { role: "spectator", keptOut: true },
    { role: "racer", keptOut: false },
  ]);
  expect([cy.ask(TAKE_SEAT), cy.ask(seat(cy, true)), bo.ask(seat(cy, true))]).toEqual([
    "seats-closed",
    "not-host",
    "not-host",
  ]);

  expect([ann.ask(seat(cy, true)), cy.me.role, di.me.role]).toEqual([undefined, "racer", "spectator"]);
  ann.ask({ type: "configure", settings: { seats: "open" } });
  expect([di.ask(TAKE_SEAT), di.me.role]).toEqual([undefined, "racer"]);
});

test.each([
  ["leaves", (bo) => bo.leave()],
  ["is away until their seat is given up", (bo) => bo.disconnect()],
])("a racer who %s gets a seat again, though the seats are closed", (_, dropOut) => {
  const { table, ann, bo } = openFinal();
  dropOut(bo);
  table.clock.advance(SEAT_TIMEOUT + 1000);
  expect(ann.room.members).toHaveLength(1);
  expect(table.sit("Bo").me.role).toBe("racer");
});

test("whoever the host moves to the audience stays there, through a return and a restart, with the seats open", () => {
  const { table, ann, bo } = openFinal("open");
  expect([ann.ask(seat(bo, false)), bo.me.role, bo.ask(TAKE_SEAT)]).toEqual([undefined, "spectator", "seats-closed"]);
  bo.leave();
  table.clock.advance(1);
  const stopped = table.journal();
  table.kill();
  table.restart(stopped);
  table.clock.advanceUntil(() => table.room().members[0].presence === "connected");

  const back = table.sit("Bo");
  expect([back.me.role, back.ask(TAKE_SEAT)]).toEqual(["spectator", "seats-closed"]);
  expect([ann.ask(seat(back, true)), back.me]).toMatchObject([undefined, { role: "racer", keptOut: false }]);
});

test("the host cannot seat a tab that only watches, or unseat a bot, the room's maker or a racer in a race", () => {
  const { table, ann, bo } = openFinal();
  const eve = table.sit("Eve", { watch: true });
  ann.ask({ type: "add-bot", strength: "child" });
  ann.ask({ type: "co-host", member: bo.id, coHost: true });
  const bot = ann.room.members.find((member) => member.bot);
  expect([ann.ask(seat(eve, true)), ann.ask(seat(bot, false)), bo.ask(seat(ann, false))]).toEqual([
    "watching-only",
    "no-such-member",
    "maker-stays",
  ]);
  table.begin(ann, bo);
  expect([ann.ask(seat(bo, false)), bo.me]).toMatchObject(["race-in-progress", { role: "racer", keptOut: false }]);
});
