import { range, type Millis } from "@tilerace/engine";
import { importTable, MAX_PAIRS } from "@tilerace/protocol";
import { readList } from "../apps/server/src/decks/reading/index.ts";
import { numberedList, workbookOf } from "../apps/server/src/testing/list-files.ts";
import { launchServer } from "../e2e/driving/server.ts";
import { median } from "./figures.ts";
import { raceBeside } from "./load/race-beside.ts";
import { newGuest } from "./load/socket.ts";
import { ratioRow, round } from "./load/ratios.ts";

const [FEW, MANY] = [200, 2000];
const ROUNDS = { inProcess: 41, overHttp: 7 };
/** The larger list has ten times the pairs, and may take about ten times as long. */
const MAX_GROWTH = 11;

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

const server = await launchServer({ COUNTDOWN_MS: "200" });
const rows: Record<string, object> = {};
for (const [name, make] of Object.entries(FORMS)) {
  rows[`${name}, the reader alone`] = await compare(make, readHere, ROUNDS.inProcess);
  rows[`${name}, POST api/decks`] = await compare(make, readThere, ROUNDS.overHttp);
}
console.log("Reading a list, as the median of alternating rounds");
console.table(rows);

const [workbook, text] = [await FORMS.XLSX!(MANY), await FORMS.CSV!(MAX_PAIRS)];
await raceBeside(server.site, {
  [`reading ${MANY} pairs of XLSX`]: () => readThere(workbook),
  [`reading ${MAX_PAIRS} pairs of CSV`]: () => readThere(text),
});
await server.stop();
