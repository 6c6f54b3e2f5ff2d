import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, LobbyConnection } from "@tilerace/client";
import { range, type Millis } from "@tilerace/engine";
import { LOBBY_PING_INTERVAL, QUEUE_POLL_INTERVAL } from "@tilerace/protocol";
import { median } from "../figures.ts";
import { LAP, Pairs, TILERACE } from "./pairs.ts";
import { ratioRow, round } from "./ratios.ts";
import { launchTilerace, MEGABYTE } from "./servers.ts";
import { newGuest } from "./socket.ts";

const MAX_RATIO = 0.1;
/** Every socket is pinged twice in this time. */
const IDLE_WINDOW: Millis = 2 * LOBBY_PING_INTERVAL;
const RACING_WINDOW: Millis = 2 * LAP;
/** Long enough for the server to finish compiling and collecting after the crowd's arrival. */
const SETTLING_TIME: Millis = 20_000;
const JOINING_AT_ONCE = 20;
const CHALLENGES = 20;

interface Idler {
  id: string;
  connection: LobbyConnection;
  onChanged?: () => void;
}

interface Cost {
  "CPU %": number;
  "RSS MB": number;
}

/** Behaves as a home page does, for a player who is open to challenges. That is the dearest way to be idle. */
async function joinLobby(site: string, onLost: () => void): Promise<Idler> {
  const token = crypto.randomUUID();
  const api = new Api(site, token);
  const { id } = await api.call("PUT me", { body: { name: "Idler" } });
  await api.call("PUT me/availability", { body: { isOpen: true } });
  let isConnected = false;
  const idler: Idler = {
    id,
    connection: new LobbyConnection(
      site,
      { token, watchesQueue: true },
      {
        changed: () =>
          Promise.all([api.call("GET challenges"), api.call("GET me/refunds")]).then(() => idler.onChanged?.()),
        queue: (sizes) => sizes || !isConnected || onLost(),
      },
    ),
  };
  await new Promise<void>((resolve) => (idler.onChanged = resolve));
  isConnected = true;
  return idler;
}

/** Someone joins or leaves the queue every second, so the home pages always have news. */
async function stirQueue(site: string, duration: Millis): Promise<void> {
  const api = newGuest(site);
  for (const turn of range(duration / QUEUE_POLL_INTERVAL)) {
    await api.call(turn % 2 === 0 ? "POST quick/:game" : "DELETE quick/:game", { game: "link" });
    await sleep(QUEUE_POLL_INTERVAL);
  }
}

/** From the sending of a challenge until its rival's page has it. */
async function timeChallenge(site: string, idler: Idler): Promise<Millis> {
  const start = performance.now();
  const heard = new Promise<void>((resolve) => (idler.onChanged = resolve));
  await newGuest(site).call("POST challenges", { body: { player: idler.id } });
  await heard;
  return performance.now() - start;
}

async function measureIdle(players: number): Promise<Cost & { delays: Millis[] }> {
  const server = await launchTilerace();
  const idlers: Idler[] = [];
  let lost = 0;
  while (idlers.length < players) {
    const batch = range(Math.min(JOINING_AT_ONCE, players - idlers.length));
    idlers.push(...(await Promise.all(batch.map(() => joinLobby(server.site, () => lost++)))));
  }
  await stirQueue(server.site, SETTLING_TIME);

  const [before, start] = [await server.usage(), performance.now()];
  await stirQueue(server.site, IDLE_WINDOW);
  const [after, millis] = [await server.usage(), performance.now() - start];
  const delays: Millis[] = [];
  for (const idler of idlers.slice(0, CHALLENGES)) delays.push(await timeChallenge(server.site, idler));
  if (lost > 0) throw new Error(`${lost} idle players lost their connection`);

  for (const { connection } of idlers) connection.close();
  await server.stop();
  return { ...costOf(after.cpuMicros - before.cpuMicros, millis, after.rss), delays };
}

async function measureRacing(players: number): Promise<Cost> {
  const pairs = await Pairs.on(TILERACE);
  await pairs.growTo(players);
  await pairs.measure(SETTLING_TIME);
  const { processMicros, millis, rss } = await pairs.measure(RACING_WINDOW);
  await pairs.stop();
  return costOf(processMicros, millis, rss.at(-1)!);
}

function costOf(cpuMicros: number, millis: Millis, rss: number): Cost {
  return { "CPU %": round(cpuMicros / millis / 10), "RSS MB": round(rss / MEGABYTE) };
}

export async function measureLobby(players: number): Promise<void> {
  const { delays, ...idle } = await measureIdle(players);
  const racing = await measureRacing(players);
  console.log(`The whole server process, as a share of one core, with ${players} players`);
  console.table({ idle, racing });
  console.table({ "idle against racing": ratioRow(idle["CPU %"], racing["CPU %"], MAX_RATIO) });
  console.log(`A challenge reached its idle rival in ${round(median(delays)!)} ms, as the median of ${delays.length}.`);
}
