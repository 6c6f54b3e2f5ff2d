import { range } from "@tilerace/engine";
import { QUEUE_POLL_INTERVAL } from "@tilerace/protocol";
import { expect, test, vi } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { NEIGHBOURS, Queue, TICKET_TIMEOUT, TICKET_RETENTION } from "./queue.ts";
import { MemoryTicketStore } from "./memory-ticket-store.ts";

/** A room's code is the names of its two players. */
function openQueue(openRoom = async (_, pair) => pair.map(({ key }) => key).join("+")) {
  const clock = manualClock();
  const tickets = new MemoryTicketStore(clock);
  const queue = new Queue(tickets, openRoom);
  const poll = async (key, rating = 1500, more = {}) =>
    (await queue.poll({ key, id: key, game: "link", rating, ...more })).code;
  return { clock, tickets, queue, poll };
}

test("pairs the nearest rating, and tells both the same room", async () => {
  const { poll } = openQueue();
  expect([await poll("Ann", 1420), await poll("Bo", 1560), await poll("Cy", 1500)]).toEqual([
    undefined,
    undefined,
    "Bo+Cy",
  ]);
  expect([await poll("Di", 1560), await poll("Bo", 1560), await poll("Ann", 1420)]).toEqual([
    undefined,
    "Bo+Cy",
    undefined,
  ]);
});

test("widens its search as they wait", async () => {
  const { poll, clock } = openQueue();
  while (!(await poll("Ann", 1500)) && !(await poll("Bo", 1900)) && clock.now() < 60_000)
    clock.advance(QUEUE_POLL_INTERVAL);
  expect(clock.now()).toBe(6000);
});

test("never pairs two games, or a player with their own other device", async () => {
  const { poll } = openQueue();
  const codes = [
    await poll("Ann"),
    await poll("Ann"),
    await poll("phone", 1500, { id: "Ann" }),
    await poll("Bo", 1500, { game: "slide" }),
  ];
  expect(codes.filter(Boolean)).toEqual([]);
});

test("forgets whoever left, or stopped polling", async () => {
  const { poll, queue, clock } = openQueue();
  await poll("Ann");
  await queue.leave("Ann", "link");
  expect(await poll("Bo")).toBeUndefined();
  clock.advance(5 * QUEUE_POLL_INTERVAL);
  expect(await poll("Cy")).toBeUndefined();
});

test("a wait still counts after a gap in the polling, but not after a long one", async () => {
  const { queue, clock } = openQueue();
  const waits = [];
  for (const gap of [0, TICKET_RETENTION, TICKET_RETENTION + 1]) {
    clock.advance(gap);
    waits.push((await queue.poll({ key: "Ann", game: "link", rating: 1500 })).waited);
  }
  expect(waits).toEqual([0, TICKET_RETENTION, 0]);
});

test("a pair whose room never opens is paired again, and nobody takes either meanwhile", async () => {
  const openRoom = vi.fn().mockRejectedValueOnce(new Error("Its process has died")).mockResolvedValue("ROOM");
  const { poll, queue, clock } = openQueue(openRoom);
  await poll("Ann");
  await expect(poll("Bo")).rejects.toThrow("has died");
  expect([await poll("Ann"), await poll("Cy")]).toEqual([undefined, undefined]);
  await queue.leave("Cy", "link");
  clock.advance(TICKET_TIMEOUT);
  expect([await poll("Ann"), await poll("Bo"), await poll("Ann")]).toEqual([undefined, "ROOM", "ROOM"]);
});

test("players who poll at the same moment each get one opponent", async () => {
  const { poll } = openQueue();
  const codes = new Map();
  for (const _ of range(10)) {
    const waiting = range(20)
      .map(String)
      .filter((key) => !codes.get(key));
    await Promise.all(waiting.map(async (key) => codes.set(key, await poll(key))));
  }
  for (const [key, code] of codes) expect(code.split("+")).toContain(key);
  expect(new Set(codes.values()).size).toBe(10);
});

test("a poll looks only at its neighbours", async () => {
  const { poll, tickets } = openQueue();
  for (const index of range(200)) await poll(`Player ${index}`, index * 200);
  const { neighbours } = await tickets.renew({ key: "Ann", game: "link", rating: 20_000 });
  expect(neighbours.map(({ rating }) => rating)).toEqual(
    range(2 * NEIGHBOURS).map((at) => 20_000 + (at - NEIGHBOURS) * 200),
  );
});
