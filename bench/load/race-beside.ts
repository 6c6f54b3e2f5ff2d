import { range, type Millis } from "@tilerace/engine";
import { median, percentile } from "../figures.ts";
import { Meter } from "./race-players.ts";
import { RaceRoom } from "./race-room.ts";
import { round } from "./ratios.ts";

const [RACERS, RACES] = [8, 3];
const PACE: Millis = 200;
/** A frame. A pause in a rival's moves that is shorter cannot be seen. */
const STALL: Millis = 16;

type Work = () => Promise<unknown>;

/** Prints the time from a move to its arrival at a rival: alone, and while each kind of work is done again and again. */
export async function raceBeside(site: string, works: Record<string, Work>): Promise<void> {
  const meter = new Meter();
  const room = await RaceRoom.open(site, meter, RACERS);
  await room.race(10);

  async function measure(work?: Work): Promise<Record<string, number>> {
    let [times, isRacing] = [0, true];
    async function repeat(each: Work): Promise<void> {
      for (; isRacing; times++) await each();
    }

    meter.clear();
    const working = work && repeat(work);
    for (const _ of range(RACES)) await room.race(PACE);
    isRacing = false;
    await working;
    const [p50, p99] = [median(meter.delays), percentile(meter.delays, 0.99)];
    if (p99 > STALL) process.exitCode = 1;
    return { times, "p50 ms": round(p50), "p99 ms": round(p99), "longest ms": round(Math.max(...meter.delays)) };
  }

  const alone = await measure();
  const rows: Record<string, Record<string, number>> = { alone };
  for (const [name, work] of Object.entries(works)) rows[name] = await measure(work);
  for (const row of Object.values(rows)) row["p99 to alone"] = round(row["p99 ms"]! / alone["p99 ms"]!);
  console.log(`A race of ${RACERS} beside work that is repeated (target: a p99 under ${STALL} ms)`);
  console.table(rows);
  room.close();
}
