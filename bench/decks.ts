import { range, type Millis } from "@tilerace/engine";
import { importTable, MAX_PAIRS } from "@tilerace/protocol";
import { readList } from "../apps/server/src/decks/reading/index.ts";
import { numberedList, workbookOf } from "../apps/server/src/testing/list-files.ts";
import { launchServer } from "../e2e/driving/server.ts";
import { median, percentile } from "./figures.ts";
import { RaceRoom } from "./load/race-room.ts";
import { newGuest } from "./load/socket.ts";
import { Meter } from "./load/race-players.ts";
import { ratioRow, round } from "./load/ratios.ts";

const [FEW, MANY] = [200, 2000];
const ROUNDS = { inProcess: 41, overHttp: 7 };
/** The larger list has ten times the pairs, and may take about ten times as long. */
const MAX_GROWTH = 11;
const RACERS = 8;
const PACE: Millis = 200;
const RACES = 3;
/** A frame. A pause in a rival's moves that is shorter cannot be seen. */
const STALL: Millis = 16;

const FORMS: Record<string, (pairs: number) => Promise<Buffer>> = {
  CSV: async (pairs) => Buffer.from(numberedList(pairs)),
  "pasted, with dashes": async (pairs) => Buffer.from(numberedList(pairs).replaceAll(",", " - ")),
  XLSX: async (pairs) =>
    Buffer.from(
      await workbookOf(
        numberedList(pairs)
          .split("\n")
          .map((line) => line.split(",")),
      ),
    ),
};

async function readHere(file: Buffer): Promise<number> {
  const preview = await readList(file);
  return preview.ok ? importTable(preview.value.tables[0]!).pairs.length : 0;
}

async function readThere(file: Buffer): Promise<number> {
  return (await newGuest(server.site).call("POST decks", { name: "Words", body: new Blob([new Uint8Array(file)]) }))
    .pairs.length;
}

/** The two sizes take turns, so that both meet the same machine. */
async function compare(
  make: (pairs: number) => Promise<Buffer>,
  read: (file: Buffer) => Promise<number>,
  rounds: number,
): Promise<object> {
  const runs = await Promise.all(
    [FEW, MANY].map(async (pairs) => ({ pairs, file: await make(pairs), times: [] as Millis[] })),
  );
  for (const _ of range(rounds)) {
    for (const { pairs, file, times } of runs) {
      const start = performance.now();
      if ((await read(file)) !== pairs) throw new Error(`A list of ${pairs} was misread`);
      times.push(performance.now() - start);
    }
  }
  const [few, many] = runs.map(({ times }) => median(times)) as [Millis, Millis];
  if (many / few > MAX_GROWTH) process.exitCode = 1;
  return { [`${FEW}, ms`]: round(few), [`${MANY}, ms`]: round(many), ...ratioRow(many, few, MAX_GROWTH) };
}

/** The time from a move to its arrival at a rival, while one list after another is uploaded. */
async function raceBeside(file: Buffer | undefined): Promise<Record<string, number>> {
  let [lists, isRacing] = [0, true];
  async function bring(list: Buffer): Promise<void> {
    for (; isRacing; lists++) await readThere(list);
  }

  meter.clear();
  const bringing = file && bring(file);
  for (const _ of range(RACES)) await room.race(PACE);
  isRacing = false;
  await bringing;
  const [p50, p99] = [median(meter.delays), percentile(meter.delays, 0.99)];
  if (p99 > STALL) process.exitCode = 1;
  return { lists, "p50 ms": round(p50), "p99 ms": round(p99), "longest ms": round(Math.max(...meter.delays)) };
}

const server = await launchServer({ COUNTDOWN_MS: "200" });
const rows: Record<string, object> = {};
for (const [name, make] of Object.entries(FORMS)) {
  rows[`${name}, the reader alone`] = await compare(make, readHere, ROUNDS.inProcess);
  rows[`${name}, POST api/decks`] = await compare(make, readThere, ROUNDS.overHttp);
}
console.log("Reading a list, as the median of alternating rounds");
console.table(rows);

const meter = new Meter();
const room = await RaceRoom.open(server.site, meter, RACERS);
await room.race(10);
const quiet = await raceBeside(undefined);
const busy = {
  [`${MANY} pairs of XLSX`]: await raceBeside(await FORMS.XLSX!(MANY)),
  [`${MAX_PAIRS} pairs of CSV`]: await raceBeside(await FORMS.CSV!(MAX_PAIRS)),
};
console.log(`A race of ${RACERS} beside lists that are brought without a break (target: a p99 under ${STALL} ms)`);
console.table(
  Object.fromEntries(
    Object.entries({ "no lists": quiet, ...busy }).map(([name, row]) => [
      name,
      { ...row, "p99 to no lists": round(row["p99 ms"]! / quiet["p99 ms"]!) },
    ]),
  ),
);
room.close();
await server.stop();
