import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range, type Millis } from "@tilerace/engine";
import { MAX_PUPILS } from "@tilerace/protocol";
import { launchServer } from "../e2e/driving/server.ts";
import { BOARDS_A_WEEK, fillClass } from "./class-fill.ts";
import { median } from "./figures.ts";
import { raceBeside } from "./load/race-beside.ts";
import { ratioRow, round } from "./load/ratios.ts";
import { newGuest } from "./load/socket.ts";

const SCHOOL_YEAR = 40;
const PUPILS = 30;
const MAX_GROWTH = 12;
const ROUNDS = 21;

interface FilledClass {
  id: string;
  boards: number;
}

async function newClass(pupils: number, weeks: number): Promise<FilledClass> {
  const body = { name: "7B", pupils: range(pupils).map((pupil) => `Pupil ${pupil}`) };
  const { id } = await teacher.call("POST classes", { body });
  await fillClass(dataDir, id, weeks);
  return { id, boards: pupils * weeks * BOARDS_A_WEEK };
}

async function openGrid({ id, boards }: FilledClass): Promise<void> {
  const { pupils } = await teacher.call("GET classes/:id/progress", { id });
  if (pupils.reduce((sum, { total }) => sum + total.boards, 0) !== boards) throw new Error("The grid is wrong");
}

/** All that the class's page asks for. */
async function openPage(filled: FilledClass): Promise<void> {
  const { id } = filled;
  const [{ missed }] = await Promise.all([
    teacher.call("GET classes/:id/missed", { id }),
    teacher.call("GET classes/:id", { id }),
    openGrid(filled),
  ]);
  if (missed.length === 0) throw new Error("No pair was missed");
}

/** The two take turns, so that both meet the same machine. */
async function compare(open: (filled: FilledClass) => Promise<void>, part: FilledClass): Promise<object> {
  const runs = [part, year].map((filled) => ({ filled, times: [] as Millis[] }));
  for (const _ of range(ROUNDS)) {
    for (const { filled, times } of runs) {
      const start = performance.now();
      await open(filled);
      times.push(performance.now() - start);
      await rest();
    }
  }
  const [small, large] = runs.map(({ times }) => median(times)) as [Millis, Millis];
  if (large / small > MAX_GROWTH) process.exitCode = 1;
  return { "a tenth, ms": round(small), "the year, ms": round(large), ...ratioRow(large, small, MAX_GROWTH) };
}

/** Keeps the teacher under the limit on requests. */
const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 100));

const dataDir = mkdtempSync(join(tmpdir(), "tilerace-classes-"));
const server = await launchServer({ COUNTDOWN_MS: "200", DATA_DIR: dataDir, BACKUPS: "off" });
const teacher = newGuest(server.site);
const year = await newClass(PUPILS, SCHOOL_YEAR);
const tenths = { weeks: await newClass(PUPILS, SCHOOL_YEAR / 10), pupils: await newClass(PUPILS / 10, SCHOOL_YEAR) };
const largest = await newClass(MAX_PUPILS, SCHOOL_YEAR);

const rows: Record<string, object> = {};
for (const [name, part] of Object.entries(tenths)) {
  rows[`the grid, against a tenth of the ${name}`] = await compare(openGrid, part);
  rows[`the whole page, against a tenth of the ${name}`] = await compare(openPage, part);
}
console.log(
  `${SCHOOL_YEAR} weeks of ${PUPILS} pupils, with ${year.boards} boards, as the median of alternating rounds`,
);
console.table(rows);

await raceBeside(server.site, {
  [`opening a year of ${PUPILS} pupils`]: () => openPage(year).then(rest),
  [`opening a year of ${MAX_PUPILS} pupils`]: () => openPage(largest).then(rest),
});
await server.stop();
rmSync(dataDir, { recursive: true });
