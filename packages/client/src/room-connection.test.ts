import { systemClock } from "@tilerace/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./api.ts";
import { RoomConnection } from "./room-connection.ts";

const DEAF = { opened() {}, message() {}, view() {}, status() {} };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ["room-moving", true],
  ["database-down", true],
  ["no-such-room", false],
])("after %s, dialling again is %s", async (reason, isRetried) => {
  const dial = vi.fn(() => Promise.reject(new ApiError(reason)));
  new RoomConnection(dial, systemClock, DEAF).open();
  await vi.advanceTimersByTimeAsync(3000);
  expect(dial.mock.calls.length > 1).toBe(isRetried);
});

test("an attempt that is never answered is retried, and its late socket is closed", async () => {
  const dial = vi.fn(() => new Promise(() => {}));
  new RoomConnection(dial, systemClock, DEAF).open();
  await vi.advanceTimersByTimeAsync(20_000);

  const connections = dial.mock.calls.map(([listener]) => {
    const connection = { send() {}, close: vi.fn() };
    listener.opened(connection);
    return connection;
  });
  expect(connections.map(({ close }) => close.mock.calls)).toEqual([[[false]], []]);
});

test("it reconnects when its own late attempt replaces it, but not when another tab does", async () => {
  const dial = vi.fn(() => new Promise(() => {}));
  const line = new RoomConnection(dial, systemClock, DEAF);
  line.open();
  await vi.advanceTimersByTimeAsync(20_000);
  async function beReplaced() {
    const [listener] = dial.mock.lastCall;
    listener.opened({ send() {}, close() {} });
    listener.message({ type: "dismissed", reason: "replaced" });
    await vi.advanceTimersByTimeAsync(100);
    return [dial.mock.calls.length, line.status === "replaced"];
  }
  expect(await beReplaced()).toEqual([3, false]);
  expect(await beReplaced()).toEqual([3, true]);
});
