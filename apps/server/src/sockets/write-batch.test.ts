import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { manualClock } from "../testing/manual-clock.ts";
import { WriteBatch } from "./write-batch.ts";

function batchAt(framesPerSecond) {
  const clock = manualClock();
  const batch = new WriteBatch(clock);
  const packets = [];
  const stream = new Writable({
    writev: (chunks, done) => (packets.push(chunks.map(({ chunk }) => chunk).join("")), done()),
  });
  const receive = (frames) => {
    for (let frame = 1; frame < frames; frame++) batch.countFrame(clock.now());
    clock.advance(1000);
    batch.countFrame(clock.now());
  };
  receive(framesPerSecond);
  return { clock, batch, stream, packets, receive, write: (text) => (batch.cork(stream), stream.write(text)) };
}

test("a quiet process writes at once", () => {
  const { write, packets } = batchAt(500);
  write("a");
  expect(packets).toEqual(["a"]);
});

test.each([
  [1200, 2],
  [50_000, 5],
])("at %i frames a second, writes leave together after %i ms, until it is quiet again", (frames, wait) => {
  const { clock, write, packets, receive } = batchAt(frames);
  write("a");
  clock.advance(wait - 1);
  write("b");
  expect(packets).toEqual([]);
  clock.advance(1);
  expect(packets).toEqual(["ab"]);

  receive(1);
  write("c");
  expect(packets).toEqual(["ab", "c"]);
});

test("a stream that is about to be destroyed writes what it holds", () => {
  const { batch, stream, write, packets } = batchAt(5000);
  write("bye");
  batch.uncork(stream);
  expect(packets).toEqual(["bye"]);
});
