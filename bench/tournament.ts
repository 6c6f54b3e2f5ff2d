import { setTimeout as sleep } from "node:timers/promises";
import { range, type LinkBoard, type Millis } from "@tilerace/engine";
import { SUMMARY_EVERY, type ServerMessage } from "@tilerace/protocol";
import { median, percentile } from "./figures.ts";
import { enter, newGuest, type Socket } from "./load/socket.ts";
import { launchTilerace, type Subject } from "./load/subjects.ts";
import { Meter, Table } from "./load/table.ts";
import { verdict } from "./load/verdict.ts";

const RUNS = 3;
const MOST_COST = 1.2;
const LONGEST_SPREAD: Millis = 250;
/** The start, with its snapshots, is over by then. */
const SETTLING: Millis = 1000;
const MEASURED: Millis = 8000;
const BOARD = { width: 16, height: 14 };
const AT_ONCE = 25;

/** The last has the first's moves a second, so that the server's standing costs are spread over as many. */
const ROUNDS = [
  { name: "500 racers, a move a second each", size: 500, pace: 1000 },
  { name: "50 racers, a move a second each", size: 50, pace: 1000 },
  { name: "50 racers, ten moves a second each", size: 50, pace: 100 },
];

interface Figures {
  heats: number;
  /** All the server's processor time, in microseconds, for each move. */
  cost: number;
  /** From the first racer's board to the last's. */
  spread: Millis;
  delay: Millis;
}

/** One round over real sockets, with an owner's phone and a projector that each take a summary a second. */
async function race(server: Subject, size: number, pace: Millis): Promise<Figures> {
  const owner = newGuest(server.site);
  const code = await owner.openTournament({ format: "rounds", settings: { board: BOARD } });
  const guests = range(size).map(() => newGuest(server.site));
  const inTurns = async (work: (guest: (typeof guests)[number]) => Promise<unknown>): Promise<void> => {
    for (let at = 0; at < size; at += AT_ONCE) await Promise.all(guests.slice(at, at + AT_ONCE).map(work));
  };
  await inTurns((guest) => guest.enter(code, { name: "Racer" }));
  await owner.control(code, { type: "start" });

  const meter = new Meter();
  const tables = new Map<string, Table>();
  const sockets: Socket[] = [];
  const shownAt: number[] = [];
  const starts: (() => void)[] = [];

  function play(socket: Socket): void {
    let [member, seat] = ["", -1];
    let table: Table | undefined;
    socket.onJson = (json) => {
      // Only the time is noted, so that no racer's work delays another's board.
      if (json.startsWith('{"type":"snapshot"')) {
        shownAt.push(performance.now());
        return void starts.push(() => hear(JSON.parse(json) as ServerMessage));
      }
      hear(JSON.parse(json) as ServerMessage);
    };

    function hear(message: ServerMessage): void {
      if (message.type === "welcome") member = message.member;
      if (message.type === "ping") socket.send({ type: "pong", id: message.id });
      if (message.type === "refused") throw new Error(`The server said no: ${message.reason}`);
      if (message.type === "events")
        for (const event of message.events) if (event.type === "move") table?.heard(seat, event.seat, event.n);
      if (message.type !== "snapshot") return;

      const { card, race: first } = message;
      seat = card.entrants.findIndex((entrant) => entrant.member === member);
      tables.set(card.id, (table = tables.get(card.id) ?? new Table(first.setup.board as LinkBoard, meter)));
      void table.play(socket, card.id, seat, pace);
    }
  }

  await inTurns(async (guest) => {
    const socket = await enter(guest, (await guest.tournament(code, { top: 0 })).room!);
    play(socket);
    sockets.push(socket);
  });
  const looking = range(2).map(() => setInterval(() => void owner.tournament(code, { live: true }), SUMMARY_EVERY));
  while (shownAt.length < size) await sleep(50);
  for (const start of starts) start();

  await sleep(SETTLING);
  const before = await server.usage();
  meter.clear();
  await sleep(MEASURED);
  const [after, { moves, delays }] = [await server.usage(), meter];

  for (const timer of looking) clearInterval(timer);
  for (const table of tables.values()) table.stop();
  for (const socket of sockets) socket.leave();
  await owner.control(code, { type: "finish" });
  await sleep(2 * SUMMARY_EVERY);
  return {
    heats: tables.size,
    cost: (after.cpuMicros - before.cpuMicros) / moves,
    spread: Math.max(...shownAt) - Math.min(...shownAt),
    delay: percentile(delays, 0.99),
  };
}

const server = await launchTilerace();
const runs = ROUNDS.map((): Figures[] => []);
// The first only warms the server up.
await race(server, 100, 200);
for (const _ of range(RUNS)) {
  for (const [index, { size, pace }] of ROUNDS.entries()) runs[index]!.push(await race(server, size, pace));
}
await server.stop();

const costs = runs.map((each) => median(each.map(({ cost }) => cost)));
const spreads = runs.map((each) => Math.max(...each.map(({ spread }) => spread)));
console.table(
  Object.fromEntries(
    ROUNDS.map(({ name }, index) => [
      name,
      {
        heats: runs[index]![0]!.heats,
        "µs a move (median)": Math.round(costs[index]!),
        "p99 to a rival, ms (median)": Math.round(median(runs[index]!.map(({ delay }) => delay))),
        "first to last board, ms (worst)": Math.round(spreads[index]!),
      },
    ]),
  ),
);
const ratio = costs[0]! / Math.min(...costs.slice(1));
console.log(
  `A move among 500 costs ${ratio.toFixed(2)} times one in the cheaper round of 50. ${verdict(ratio <= MOST_COST)}`,
);
console.log(`All heats start within ${Math.round(spreads[0]!)} ms. ${verdict(spreads[0]! <= LONGEST_SPREAD)}`);
