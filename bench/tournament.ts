import { setTimeout as sleep } from "node:timers/promises";
import { range, type LinkBoard, type Millis } from "@tilerace/engine";
import { TOURNAMENT_POLL_INTERVAL, type ServerMessage } from "@tilerace/protocol";
import { median, percentile } from "./figures.ts";
import { enter, newGuest, type Socket } from "./load/socket.ts";
import { launchTilerace, type MeasuredServer } from "./load/servers.ts";
import { Meter, RacePlayers } from "./load/race-players.ts";
import { ratioRow } from "./load/ratios.ts";

const RUNS = 3;
const MAX_COST = 1.2;
const MAX_SPREAD: Millis = 250;
/** The start, with its snapshots, is over by then. */
const SETTLING: Millis = 1000;
const MEASURED: Millis = 8000;
const PACE: Millis = 1000;
const BOARD = { width: 12, height: 7 };
const AT_ONCE = 25;

/** Ten rounds of 50 run at once, so that the server's fixed costs are spread over as many moves as in one round of 500. */
const ROUNDS = [
  { name: "one round of 500", size: 500, count: 1 },
  { name: "one round of 50", size: 50, count: 1 },
  { name: "ten rounds of 50 at once", size: 50, count: 10 },
];

interface Figures {
  heats: number;
  /** All the server's processor time, in microseconds, for each move. */
  cost: number;
  /** From the first racer's board to the last's. */
  spread: Millis;
  delay: Millis;
}

async function inTurns<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < items.length; at += AT_ONCE) await Promise.all(items.slice(at, at + AT_ONCE).map(work));
}

/** Runs rounds over real sockets, each with an owner's phone and a projector that take a summary a second. */
async function race(server: MeasuredServer, size: number, count: number): Promise<Figures> {
  const owner = newGuest(server.site);
  const codes = await Promise.all(
    range(count).map(() =>
      owner
        .call("POST tournaments", { body: { format: "rounds", settings: { board: BOARD } } })
        .then((reply) => reply.code),
    ),
  );
  const entrants = codes.flatMap((code) => range(size).map(() => ({ code, api: newGuest(server.site) })));
  await inTurns(entrants, ({ code, api }) =>
    api.call("POST tournaments/:code/join", { code, body: { name: "Racer" } }),
  );
  await inTurns(codes, (code) => owner.call("POST tournaments/:code/control", { code, body: { type: "start" } }));

  const meter = new Meter();
  const tables = new Map<string, RacePlayers>();
  const sockets: Socket[] = [];
  const shownAt: number[] = [];
  const starts: (() => void)[] = [];

  function play(socket: Socket): void {
    let [member, seat] = ["", -1];
    let table: RacePlayers | undefined;
    socket.onJson = (json) => {
      // Only the time is noted, so that no racer's work delays another's board.
      if (json.startsWith('{"type":"snapshot"')) {
        shownAt.push(performance.now());
        return void starts.push(() => onMessage(JSON.parse(json) as ServerMessage));
      }
      onMessage(JSON.parse(json) as ServerMessage);
    };

    function onMessage(message: ServerMessage): void {
      if (message.type === "welcome") member = message.member;
      if (message.type === "ping") socket.send({ type: "pong", id: message.id });
      if (message.type === "refused") throw new Error(`The server said no: ${message.reason}`);
      if (message.type === "events")
        for (const event of message.events) if (event.type === "move") table?.onMove(seat, event.seat, event.n);
      if (message.type !== "snapshot") return;

      const { card, race: first } = message;
      seat = card.entrants.findIndex((entrant) => entrant.member === member);
      tables.set(card.id, (table = tables.get(card.id) ?? new RacePlayers(first.setup.board as LinkBoard, meter)));
      void table.play(socket, card.id, seat, PACE);
    }
  }

  await inTurns(entrants, async ({ code, api }) => {
    const socket = await enter(api, (await api.call("GET tournaments/:code", { code, top: 0 })).room!);
    play(socket);
    sockets.push(socket);
  });
  const looking = [...codes, ...codes].map((code) => {
    const screen = newGuest(server.site);
    return setInterval(() => void screen.call("GET tournaments/:code", { code, live: true }), TOURNAMENT_POLL_INTERVAL);
  });
  while (shownAt.length < entrants.length) await sleep(50);
  for (const start of starts) start();

  await sleep(SETTLING);
  const before = await server.usage();
  meter.clear();
  await sleep(MEASURED);
  const [after, { moves, delays }] = [await server.usage(), meter];

  for (const timer of looking) clearInterval(timer);
  for (const table of tables.values()) table.stop();
  for (const socket of sockets) socket.leave();
  await inTurns(codes, (code) => owner.call("POST tournaments/:code/control", { code, body: { type: "finish" } }));
  await sleep(2 * TOURNAMENT_POLL_INTERVAL);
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
await race(server, 250, 1);
for (const _ of range(RUNS)) {
  for (const [index, { size, count }] of ROUNDS.entries()) runs[index]!.push(await race(server, size, count));
}
await server.stop();

const costs = runs.map((each) => median(each.map(({ cost }) => cost)));
const spreads = runs.map((each) => Math.max(...each.map(({ spread }) => spread)));
console.table(
  Object.fromEntries(
    ROUNDS.map(({ name, count }, index) => [
      name,
      {
        heats: runs[index]![0]!.heats,
        "µs a move (median)": Math.round(costs[index]!),
        "p99 to a rival, ms (median)": Math.round(median(runs[index]!.map(({ delay }) => delay))),
        "first to last board, ms (worst)": count === 1 ? Math.round(spreads[index]!) : "-",
      },
    ]),
  ),
);
console.table({
  "a move among 500, against the cheaper of the others": ratioRow(costs[0]!, Math.min(...costs.slice(1)), MAX_COST),
  [`the start of 500, against ${MAX_SPREAD} ms`]: ratioRow(spreads[0]!, MAX_SPREAD, 1),
});
