import { HOST_TIMEOUT } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openTable } from "../testing/table.ts";

function roomWithoutItsHost(settings) {
  const table = openTable(settings);
  const [ann, eve] = ["Ann", "Eve"].map((name) => table.sit(name));
  ann.leave();
  table.clock.advance(HOST_TIMEOUT);
  return eve;
}

test("nobody stands in for the host of a room with a delay", () => {
  const eve = roomWithoutItsHost({ delay: 60 });
  expect([eve.isHost, eve.ask({ type: "configure", settings: { delay: 0 } })]).toEqual([false, "not-host"]);
});

test("a stand-in cannot set a delay, which would leave the room with no host", () => {
  const eve = roomWithoutItsHost({});
  expect([eve.isHost, eve.ask({ type: "configure", settings: { delay: 30 } })]).toEqual([true, "stand-in"]);
});

test("only the maker can give a title, because it is erased with the maker's data", () => {
  const table = openTable();
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
  ann.ask({ type: "co-host", member: bo.id, coHost: true });
  const name = (player) => player.ask({ type: "configure", settings: { title: "Cup" } });
  expect([name(bo), name(ann)]).toEqual(["not-titler", undefined]);
});
