import { MAX_RACERS, range } from "@tilerace/engine";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { FanOut } from "./fan-out.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const newReader = () => ({ got: [] });
const write = (reader, frame) => reader.got.push(frame[0]);

test("racers are sent a frame at once, while a crowd is still waiting for its own", () => {
  const fanOut = new FanOut(write);
  const [racers, crowd] = [range(MAX_RACERS).map(newReader), range(1000).map(newReader)];
  fanOut.send(Buffer.of(1), crowd);
  vi.advanceTimersToNextTimer();
  fanOut.send(Buffer.of(2), racers);

  expect(racers.map(({ got }) => got)).toEqual(racers.map(() => [2]));
  expect([crowd[0].got, crowd[100].got]).toEqual([[1], []]);
});

test("each reader gets all of its frames in order, however sends to few and to many are mixed", async () => {
  const everyone = range(2 * MAX_RACERS);
  const sends = fc.array(fc.record({ to: fc.subarray(everyone), turns: fc.nat(3) }));
  await fc.assert(
    fc.property(sends, (steps) => {
      const fanOut = new FanOut(write);
      const readers = everyone.map(newReader);
      for (const [step, { to, turns }] of steps.entries()) {
        fanOut.send(
          Buffer.of(step),
          to.map((index) => readers[index]),
        );
        vi.advanceTimersByTime(turns);
      }
      vi.runAllTimers();

      const due = everyone.map((index) => range(steps.length).filter((step) => steps[step].to.includes(index)));
      expect(readers.map(({ got }) => got)).toEqual(due);
    }),
  );
});
