import { HOST_TIMEOUT } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";

test("a stand-in host sees no move early, and cannot shorten the delay until the race has aired", () => {
  const table = openTable({ board: { width: 4, height: 4 }, delay: 60 });
  const [ann, eve, bo, cy] = ["Ann", "Eve", "Bo", "Cy"].map((name) => table.sit(name));
  for (const player of [ann, eve]) player.ask({ type: "role", role: "spectator" });
  table.begin(bo, cy);
  ann.leave();
  table.clock.advance(HOST_TIMEOUT);
  makeMove(bo);
  table.clock.advance(1000);
  expect([eve.isHost, eve.race]).toEqual([true, undefined]);

  const shorten = () => eve.ask({ type: "configure", settings: { delay: 0 } });
  expect(shorten()).toBe("stand-in");
  for (const racer of [bo, cy]) clearBoard(racer);
  table.clock.advance(30_000);
  expect([table.phase(), shorten()]).toEqual(["waiting", "stand-in"]);
  table.clock.advance(31_000);
  expect(shorten()).toBeUndefined();
});

test("only the maker can give a title, because it is erased with the maker's data", () => {
  const table = openTable();
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
  ann.ask({ type: "co-host", member: bo.id, coHost: true });
  const name = (player) => player.ask({ type: "configure", settings: { title: "Cup" } });
  expect([name(bo), name(ann)]).toEqual(["not-titler", undefined]);
});
