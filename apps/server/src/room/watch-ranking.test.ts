import { range } from "@tilerace/engine";
import { expect, test } from "vitest";
import { bestOf, WatchRanking } from "./watch-ranking.ts";

const room = (code, phase, spectators = 0) => ({ code, phase, spectators });
const codesOf = (rooms) => rooms.map(({ code }) => code).join(" ");

test("races come before lobbies, and the most watched first, as each changes", () => {
  const ranking = new WatchRanking();
  for (const each of [room("A", "waiting", 9), room("B", "racing"), room("C", "countdown", 2), room("D", "racing")])
    ranking.set(each);
  expect(codesOf(ranking.best())).toBe("C B D A");

  ranking.set(room("A", "racing", 9));
  ranking.set(room("B", "racing"));
  ranking.delete("C");
  expect(codesOf(ranking.best())).toBe("A B D");
});

test("of many rooms, the best fifty are shown", () => {
  const ranking = new WatchRanking();
  for (const index of range(500)) ranking.set(room(String(index), "racing", index % 10));
  expect(ranking.best().map(({ spectators }) => spectators)).toEqual(Array(50).fill(9));
});

test("a room that two processes list is shown once", () => {
  const lists = [
    [room("A", "waiting"), room("B", "racing")],
    [room("A", "racing", 5), room("C", "racing", 1)],
  ];
  expect(codesOf(bestOf(lists))).toBe("C B A");
});
