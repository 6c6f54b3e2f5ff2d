import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import type { Millis, Seconds, Size } from "@tilerace/engine";
import { Meter } from "../load/race-players.ts";
import { RaceRoom } from "../load/race-room.ts";
import { launchTilerace, type MeasuredServer } from "../load/servers.ts";
import { newGuest } from "../load/socket.ts";

const CHAT_INTERVAL: Millis = 3000;

export interface Match {
  racers: number;
  board: Size;
  delay: Seconds;
}

/** A server of its own with the default limits, and one room of racers on it. */
export interface Venue {
  folder: string;
  server: MeasuredServer;
  room: RaceRoom;
  meter: Meter;
  /** As the journal last wrote it. */
  checkpointBytes(): number;
  /** A new viewer writes a line every few seconds, until `work` has finished. */
  chatDuring(work: Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

export async function openVenue(
  { racers, board, delay }: Match,
  settings: Record<string, string> = {},
): Promise<Venue> {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-audience-"));
  const server = await launchTilerace({ ...settings, DATA_DIR: join(folder, "data") });
  const meter = new Meter();
  const room = await RaceRoom.open(server.site, meter, racers, board, delay);
  const { code } = room;

  return {
    folder,
    server,
    room,
    meter,
    checkpointBytes() {
      const db = new DatabaseSync(join(folder, "data/tilerace.sqlite"), { readOnly: true });
      const { state } = db.prepare("select state from rooms where code = ?").get(code)!;
      db.close();
      return Buffer.byteLength(state as string);
    },
    async chatDuring(work) {
      const { tape } = await newGuest(server.site).call("GET broadcasts/:code", { code });
      const done = work.then(() => "done");
      while ((await Promise.race([done, sleep(CHAT_INTERVAL)])) !== "done") {
        const body = { tape, name: "Viewer", text: "What a pair, I would never have seen that one" };
        await newGuest(server.site).call("POST broadcasts/:code/chat", { code, body });
      }
    },
    async close() {
      room.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
