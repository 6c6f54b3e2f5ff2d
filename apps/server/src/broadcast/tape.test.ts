import { fold, randomInt, range, seeded } from "@tilerace/engine";
import { PIECES_PER_SNAPSHOT } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openTable } from "../testing/table.ts";
import { Tape } from "./tape.ts";

const STEP = 50;
const BULLETIN = { viewers: 0, sample: 1, notes: 0, chat: 0 };

/** Bots race through pauses and stalls of every length. The delay is set, and the first viewer comes, at any time. */
async function recordRace(seed) {
  const random = seeded(`tape ${seed}`);
  const delay = [0, 1, 4, 9][seed % 4];
  const table = openTable({ board: { width: 8, height: 6 } }, `tape ${seed}`);
  const { clock, runner } = table;
  const host = table.sit("Ann");
  host.ask({ type: "role", role: "spectator" });
  for (const strength of ["expert", "expert", "expert", "keen"]) host.ask({ type: "add-bot", strength });
  host.ask({ type: "head-start", member: table.room().members[1].id, seconds: randomInt(3, random) * 2 });
  host.ask({ type: "start" });

  /** The time at which each event was logged. */
  const madeAt = [];
  const log = table.log();
  log.push = (event) => madeAt.push(clock.now()) && Array.prototype.push.call(log, event);
  const command = (command) => runner.input({ type: "command", member: host.id, isWatching: false, command });
  const [pieces, snapshots] = [new Map(), new Map()];
  const faults = [];

  async function look() {
    const { tape, latest } = (await runner.broadcaster.tuneIn()).value;
    const read = (part, number) => runner.broadcaster.read(part, tape, number);
    for (const number of range(7).map((back) => latest - 6 + back)) {
      for (const [part, seen] of Object.entries({ pieces, snapshots })) {
        const json = await read(part, number);
        if (!seen.has(number)) seen.set(number, { json, seenAt: clock.now() });
        if (json !== seen.get(number).json) faults.push(`${part} ${number} changed`);
      }
    }
    // The answer for the very next piece waits.
    for (const number of range(delay + 1).map((ahead) => latest + 1 + ahead)) {
      if ((await read("snapshots", number)) ?? (await read("pieces", number + 1))) faults.push(`${number} is early`);
    }
  }

  const startsAt = randomInt(12_000, random);
  for (let [isOn, stepsLeft] = [false, (delay + 6) * (1000 / STEP)]; stepsLeft > 0; clock.advance(STEP)) {
    if (table.race().ended) stepsLeft--;
    if (!isOn && clock.now() >= startsAt) isOn = !command({ type: "configure", settings: { delay } });
    if (isOn) await look();

    const luck = random();
    if (luck < 0.002) command({ type: "pause" });
    else if (luck < 0.03) command({ type: "resume" });
    else if (luck < 0.1) {
      const stall = luck < 0.032 ? 5000 : luck < 0.04 ? 1700 : 350;
      table.freeze(stall);
      clock.advance(stall);
    }
  }
  return { delay, table, madeAt, pieces, snapshots, faults };
}

test.each(range(12))("race %i folds from any snapshot, no piece changes, and no move is out early", async (seed) => {
  const { delay, table, madeAt, pieces, snapshots, faults } = await recordRace(seed);
  expect(faults).toEqual([]);
  const log = JSON.parse(JSON.stringify(table.log()));
  const numbers = [...pieces.keys()].toSorted((a, b) => a - b);
  const starts = numbers.filter((number) => number % PIECES_PER_SNAPSHOT === 0);
  expect(starts.length).toBeGreaterThan(3);

  for (const start of starts) {
    const parts = [snapshots.get(start), ...numbers.filter((each) => each > start).map((each) => pieces.get(each))];
    const updates = parts.flatMap(({ json, seenAt }) => JSON.parse(json).races.map((race) => ({ ...race, seenAt })));
    expect(updates.flatMap(({ events }) => events)).toEqual(log);
    const waits = updates.flatMap(({ events, seenAt }) => events.map(() => seenAt)).map((at, n) => at - madeAt[n]);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(delay * 1000);

    const [{ setup }, ...again] = updates.filter((update) => update.setup);
    expect([fold(setup, log).race, again]).toEqual([table.race(), []]);
    expect(updates.at(-1).phase).toBe("over");
  }
});

test("a race that a new tape learns of late is on air at once, as it was a delay before", () => {
  const log = range(60).map((second) => ({ type: "move", at: second * 1000 }));
  const race = { card: { id: "final" }, setup: { seats: [{ startsAt: 0 }] }, log, length: 60 };
  const tape = new Tape({ races: [] }, BULLETIN, 30, 0);
  tape.add({ races: [{ ...race, status: { phase: "racing", at: 59_500 } }] }, 1000);
  tape.publish(BULLETIN, 1000);

  expect(tape.piece(tape.latest - 1).races).toEqual([]);
  expect(tape.piece(tape.latest).races).toMatchObject([{ card: race.card, at: 29_500, events: log.slice(0, 30) }]);
});
