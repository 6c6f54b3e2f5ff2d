import { QUEUE_POLL } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { Queue } from "./queue.ts";

/** A room's code is the names of its two players. */
function openQueue() {
  const clock = manualClock();
  const queue = new Queue(clock, async (_, pair) => pair.map(({ key }) => key).join("+"));
  const ask = async (key, rating = 1500, more = {}) =>
    (await queue.ask({ key, id: key, game: "link", rating, ...more })).code;
  return { clock, queue, ask };
}

test("pairs the nearest rating, and tells both the same room", async () => {
  const { ask } = openQueue();
  expect([await ask("Ann", 1420), await ask("Bo", 1560), await ask("Cy", 1500)]).toEqual([
    undefined,
    undefined,
    "Bo+Cy",
  ]);
  expect([await ask("Di", 1560), await ask("Bo", 1560), await ask("Ann", 1420)]).toEqual([
    undefined,
    "Bo+Cy",
    undefined,
  ]);
});

test("widens its search as they wait", async () => {
  const { ask, clock } = openQueue();
  while (!(await ask("Ann", 1500)) && !(await ask("Bo", 1900)) && clock.now() < 60_000) clock.advance(QUEUE_POLL);
  expect(clock.now()).toBe(6000);
});

test("never pairs two games, or a player with their own other device", async () => {
  const { ask } = openQueue();
  const codes = [
    await ask("Ann"),
    await ask("Ann"),
    await ask("phone", 1500, { id: "Ann" }),
    await ask("Bo", 1500, { game: "slide" }),
  ];
  expect(codes.filter(Boolean)).toEqual([]);
});

test("forgets whoever left, or stopped asking", async () => {
  const { ask, queue, clock } = openQueue();
  await ask("Ann");
  queue.leave("Ann", "link");
  expect(await ask("Bo")).toBeUndefined();
  clock.advance(5 * QUEUE_POLL);
  expect(await ask("Cy")).toBeUndefined();
});
