import { randomInt, pick, range, seeded } from "@tilerace/engine";
import { HEAT_SIZE } from "@tilerace/protocol";
import { expect } from "vitest";
import { openDesk, personOf } from "./tournament.ts";

const TICK = 3000;
/** Far more than the longest needs. */
const MAX_TICKS = 3000;

/** Rooms whose racers come late or never, tie, idle and give up. Each keeps its result, and tells it whenever it is asked. */
function fakeRooms(desk, random) {
  const rooms = new Map();

  function ghostRunOf(seat, isHere) {
    const isHomework = desk.state.format === "challenge";
    const outcomes = ["played", "played", "played", "played", "idle", "gave-up"];
    const outcome = isHere ? pick(isHomework ? [...outcomes, "cut-short"] : outcomes, random) : "absent";
    // So few different figures that ties are common.
    const time = outcome === "played" && random() < 0.7 ? 10_000 + 1000 * randomInt(3, random) : undefined;
    const progress = time ? 1 : ["played", "cut-short"].includes(outcome) ? pick([0.25, 0.5], random) : 0;
    const answers = isHomework && { correct: randomInt(8, random), mistakes: randomInt(3, random) };
    return { entrant: seat, outcome, progress, score: 0, ...(time && { time }), ...(answers && { answers }) };
  }

  function reportOf(heat) {
    const id = `${heat.code} ${heat.entrants}`;
    if (!rooms.has(id))
      rooms.set(id, { connected: heat.entrants.map(() => false), ticksLeft: 1 + randomInt(4, random) });
    const room = rooms.get(id);
    if (random() < 0.03) return undefined;

    room.connected = heat.entrants.map(
      (entrant, seat) => room.connected[seat] || (desk.present.has(entrant) && random() < 0.8),
    );
    room.hasStarted ||= heat.go || (desk.state.format === "challenge" && room.connected[0]);
    if (room.hasStarted && desk.state.pausedAt === undefined && room.ticksLeft-- === 0) {
      room.result = { round: 0, mode: "race", runs: room.connected.map((isHere, seat) => ghostRunOf(seat, isHere)) };
      room.heat = heat;
    }
    return { connected: room.connected, hasStarted: room.hasStarted, result: room.result };
  }
  return { reportOf, raced: () => [...rooms.values()].filter((room) => room.result) };
}

/** Plays a tournament to its end, with leavers, pauses and crashes. The `hidden` entrants should take no place. */
export function simulateTournament(format, size, seed) {
  const random = seeded(seed);
  const rounds = format === "knockout" ? pick([1, 1, 2, 3], random) : 1 + randomInt(3, random);
  const length = { arena: 90_000, challenge: 120_000 }[format];
  const rules = { mode: "race", teams: random() < 0.3 };
  const desk = openDesk(format, { rounds, length, settings: { rules } }, seed);
  const rooms = fakeRooms(desk, random);
  const enter = () => desk.enter(pick(["Ann", "Bo", "小明"], random), { rating: randomInt(5, random) });
  const early = format === "knockout" ? size : Math.max(2, size - randomInt(4, random));
  for (const _ of range(early)) expect(enter()).toBeUndefined();
  expect(desk.command({ type: "start" })).toBeUndefined();

  const removed = [];
  for (let ticks = 0; desk.state.phase !== "over"; ticks++) {
    if (ticks === MAX_TICKS) throw new Error(`${seed} does not end`);
    const { entrants, heats } = desk.state;
    const someone = randomInt(entrants.length, random);
    const isInRound = format === "rounds" && heats.length > 0;
    const staying = entrants.filter((entrant) => !entrant.hasLeft).length;
    const roll = random();

    if (roll < 0.08) desk.present.delete(someone);
    else if (roll < 0.12) desk.present.add(someone);
    else if (roll < 0.17 && staying > 1) desk.input({ type: "leave", person: personOf(someone) });
    else if (roll < 0.19 && staying > 1 && !desk.command({ type: "remove", entrant: someone })) removed.push(someone);
    else if (roll < 0.21) desk.command({ type: "pause" });
    else if (roll < 0.5) desk.command({ type: "resume" });
    else if (format === "challenge" && desk.now < length) {
      if (roll < 0.65) desk.command({ type: "another-try", entrant: someone });
      else if (roll < 0.7) desk.command({ type: "deadline", entrant: someone, at: length + 30_000 });
      else if (roll < 0.72) desk.command({ type: "rank", ranked: random() < 0.7 });
    }
    if (entrants.length < size && random() < 0.2) enter();
    if (format === "rounds" && !isInRound) expect(desk.command({ type: "start" })).toBeUndefined();

    const seated = desk.state.heats.flatMap((heat) => heat.entrants);
    expect(new Set(seated).size, "nobody is in two heats").toBe(seated.length);
    expect(Math.max(0, ...desk.state.heats.map((heat) => heat.entrants.length))).toBeLessThanOrEqual(HEAT_SIZE);

    // A crash loses the last step, while the rooms keep what they have done. A clean stop loses nothing.
    const saved = random() < 0.15 ? desk.save() : undefined;
    desk.tick(rooms.reportOf, TICK);
    if (saved) desk.load(saved);
    else if (random() < 0.3) desk.load(desk.save());
  }

  const { state } = desk;
  const inLog = new Set([...state.seeds, ...state.results.flatMap(({ runs }) => runs.map((run) => run.entrant))]);
  const hidden = [...state.entrants.keys()].filter(
    (entrant) => removed.includes(entrant) || (state.entrants[entrant].hasLeft && !inLog.has(entrant)),
  );
  return { desk, rooms, hidden };
}
