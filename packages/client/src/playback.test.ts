import { readFileSync } from "node:fs";
import { fold } from "@tilerace/engine";
import { readReplay, setupOf } from "@tilerace/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { manualClock } from "../../../apps/server/src/testing/manual-clock.ts";
import { Playback } from "./playback.ts";

const replay = readReplay(
  readFileSync(new URL("../../protocol/src/fixtures/v1-slide-race.json", import.meta.url), "utf8"),
).value;
const raceWith = (events) => fold(setupOf(replay), events).race;
const raceAt = (time) => raceWith(replay.events.filter((event) => event.at <= time));

function open(from = replay) {
  const clock = manualClock();
  const playback = new Playback(from, clock);
  const told = [];
  playback.events.on("happened", (event) => told.push(event));
  return { clock, playback, told };
}

test("plays every event once, at its speed, then stops, and can start again", () => {
  const { clock, playback, told } = open();
  playback.setSpeed(4);
  playback.play();
  clock.advanceUntil(() => !playback.isPlaying);
  expect([told, clock.now(), playback.now()]).toEqual([
    replay.events,
    Math.ceil(playback.duration / 4),
    playback.duration,
  ]);

  playback.play();
  expect([playback.now(), playback.race, playback.isPlaying]).toEqual([0, raceWith([]), true]);
});

test("after any seeks, pauses and changes of speed, it shows the race as it stood at its time", async () => {
  const command = fc.oneof(
    fc.tuple(fc.constant("seek"), fc.integer({ min: -1000, max: replay.events.at(-1).at + 1000 })),
    fc.tuple(fc.constant("setSpeed"), fc.constantFrom(0.25, 1, 8)),
    fc.tuple(fc.constantFrom("play", "pause")),
  );
  const property = fc.property(fc.array(fc.tuple(command, fc.nat(3000))), (script) => {
    const { clock, playback } = open();
    for (const [[name, value], wait] of script) {
      playback[name](value);
      clock.advance(wait);
      expect(playback.race).toEqual(raceAt(playback.now()));
    }
  });
  await fc.assert(property);
});

test("a pause holds the clock, and a seek emits no events", () => {
  const { clock, playback, told } = open();
  playback.seek(9000);
  clock.advance(5000);
  expect([playback.now(), playback.race, told]).toEqual([9000, raceAt(9000), []]);
});

test("steps through each event and back, and stays put at either end", () => {
  const { playback } = open();
  const counts = replay.events.map((_, index) => index + 1);
  for (const count of [...counts, counts.length]) {
    playback.step(1);
    expect(playback.race).toEqual(raceWith(replay.events.slice(0, count)));
  }
  for (const count of [...counts.toReversed(), 1]) {
    playback.step(-1);
    expect(playback.race).toEqual(raceWith(replay.events.slice(0, count - 1)));
  }
});

test("a credit for lag is stepped over with its move", () => {
  const [seat, { time }] = [...replay.seats.entries()].find(([, each]) => each.place === 1);
  const after = replay.events.findIndex((event) => event.seat === seat && event.at === time) + 1;
  const { playback } = open({
    ...replay,
    events: replay.events.toSpliced(after, 0, { type: "credit", seat, lag: 40, at: time }),
  });
  playback.seek(time);
  playback.step(-1);
  expect(playback.race.racers[seat].finishedAt).toBeUndefined();
  playback.step(1);
  expect(playback.race.racers[seat].finishedAt).toBe(time - 40);
});
