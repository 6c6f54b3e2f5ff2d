import { range } from "@tilerace/engine";
import { QUEUE_POLL } from "@tilerace/protocol";
import { expect, test, vi } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { NEIGHBOURS, Queue, TICKET_LIFE, TICKET_MEMORY } from "./queue.ts";
import { MemoryTickets } from "./tickets.ts";

/** A room's code is the names of its two players. */
function openQueue(openRoom = async (_, pair) => pair.map(({ key }) => key).join("+")) {
  const clock = manualClock();
  const tickets = new MemoryTickets(clock);
  const queue = new Queue(tickets, openRoom);
  const ask = async (key, rating = 1500, more = {}) =>
    (await queue.ask({ key, id: key, game: "link", rating, ...more })).code;
  return { clock, tickets, queue, ask };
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
  await queue.leave("Ann", "link");
  expect(await ask("Bo")).toBeUndefined();
  clock.advance(5 * QUEUE_POLL);
  expect(await ask("Cy")).toBeUndefined();
});

test("a wait still counts after a break in the asking, but not after a long one", async () => {
  const { queue, clock } = openQueue();
  const waits = [];
  for (const gap of [0, TICKET_MEMORY, TICKET_MEMORY + 1]) {
    clock.advance(gap);
    waits.push((await queue.ask({ key: "Ann", game: "link", rating: 1500 })).waited);
  }
  expect(waits).toEqual([0, TICKET_MEMORY, 0]);
});

test("a pair whose room never opens is paired again, and nobody takes either meanwhile", async () => {
  const openRoom = vi.fn().mockRejectedValueOnce(new Error("Its process has died")).mockResolvedValue("ROOM");
  const { ask, queue, clock } = openQueue(openRoom);
  await ask("Ann");
  await expect(ask("Bo")).rejects.toThrow("has died");
  expect([await ask("Ann"), await ask("Cy")]).toEqual([undefined, undefined]);
  await queue.leave("Cy", "link");
  clock.advance(TICKET_LIFE);
  expect([await ask("Ann"), await ask("Bo"), await ask("Ann")]).toEqual([undefined, "ROOM", "ROOM"]);
});

test("of those who ask at one moment, each is given one rival", async () => {
  const { ask } = openQueue();
  const codes = new Map();
  for (const _ of range(10)) {
    const waiting = range(20)
      .map(String)
      .filter((key) => !codes.get(key));
    await Promise.all(waiting.map(async (key) => codes.set(key, await ask(key))));
  }
  for (const [key, code] of codes) expect(code.split("+")).toContain(key);
  expect(new Set(codes.values()).size).toBe(10);
});

test("an ask looks only at its neighbours", async () => {
  const { ask, tickets } = openQueue();
  for (const index of range(200)) await ask(`Player ${index}`, index * 200);
  const { neighbours } = await tickets.renew({ key: "Ann", game: "link", rating: 20_000 });
  expect(neighbours.map(({ rating }) => rating)).toEqual(
    range(2 * NEIGHBOURS).map((at) => 20_000 + (at - NEIGHBOURS) * 200),
  );
});
