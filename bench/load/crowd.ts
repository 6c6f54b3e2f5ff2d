import { fork } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, percentile } from "../figures.ts";
import { RaceRoom, TWO_A_SECOND } from "./race-room.ts";
import { launchTilerace, type MeasuredServer } from "./servers.ts";
import { Meter } from "./race-players.ts";
import { ratioRow, round } from "./ratios.ts";

const SPECTATORS = 1000;
/** Two racers make too few moves for a 99th percentile, and would send the spectators less. */
const RACERS = 16;
const BOARD = { width: 14, height: 8 };
const WARM_UP_PACE = 10;
const LAST_BATCH_WAIT = 1000;

export async function measureCrowd(): Promise<void> {
  const server = await launchTilerace();
  const meter = new Meter();
  const room = await RaceRoom.open(server.site, meter, RACERS, BOARD);
  await room.race(WARM_UP_PACE);
  const alone = await race(server, room, meter);
  const watched = await withSpectators(server.site, room.code, () => race(server, room, meter));
  room.close();
  await server.stop();

  console.log(`One race of ${RACERS} at two moves a second`);
  console.table({ "no spectators": alone, [`${SPECTATORS} spectators`]: watched });
  console.table({ "racers' p99, watched to not": ratioRow(watched["p99 ms"], alone["p99 ms"], 2) });
}

type Figures = Record<"moves" | "CPU %" | "p50 ms" | "p99 ms", number>;

async function race(server: MeasuredServer, room: RaceRoom, meter: Meter): Promise<Figures> {
  meter.clear();
  const [before, start] = [await server.usage(), performance.now()];
  await room.race(TWO_A_SECOND);
  const cpuMillis = ((await server.usage()).cpuMicros - before.cpuMicros) / 1000;
  return {
    moves: meter.moves,
    "CPU %": round((100 * cpuMillis) / (performance.now() - start)),
    "p50 ms": round(median(meter.delays)),
    "p99 ms": round(percentile(meter.delays, 0.99)),
  };
}

/** Fails unless every spectator was sent every move. */
async function withSpectators(site: string, code: string, play: () => Promise<Figures>): Promise<Figures> {
  const crowd = fork(join(import.meta.dirname, "spectators.ts"), [site, code, String(SPECTATORS)]);
  const ended = once(crowd, "exit").then(() => Promise.reject(new Error("The spectators' process ended")));
  const reply = async (): Promise<unknown> => (await Promise.race([once(crowd, "message"), ended]))[0];
  try {
    await reply();
    // They stand for other machines, and so give way to the server and the racers.
    setPriority(crowd.pid!, constants.priority.PRIORITY_LOW);
    const figures = await play();

    await sleep(LAST_BATCH_WAIT);
    crowd.send("count");
    const fewest = await reply();
    if (fewest !== figures.moves) throw new Error(`A spectator saw ${String(fewest)} moves of ${figures.moves}`);
    return figures;
  } finally {
    crowd.kill();
  }
}
