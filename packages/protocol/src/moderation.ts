import * as z from "zod/mini";
import { message } from "./client-messages.ts";
import type { Instant, LiveRoom, PlayerTag } from "./records.ts";
import { Name } from "./text.ts";

const id = z.string().check(z.regex(/^[\w:-]{1,64}$/));

/** POST api/reports. The server looks the words up itself, so nobody can be reported for what they did not write. */
export const ReportRequest = z.union([
  z.strictObject({ kind: z.literal("name"), player: id }),
  /** `member` is a room's member, or the number of a tournament's entrant. */
  z.strictObject({ kind: z.literal("name"), code: id, member: id }),
  z.strictObject({ kind: z.literal("chat"), code: id, line: z.int() }),
  z.strictObject({ kind: z.enum(["picture", "deck"]), id }),
]);

export type ReportRequest = z.infer<typeof ReportRequest>;

/** POST api/admin/session */
export const SignInRequest = z.strictObject({ secret: z.string() });

/** POST api/admin/actions */
export const AdminAction = z.discriminatedUnion("type", [
  message("ban", { target: id }),
  message("unban", { target: id }),
  message("rename", { target: id, name: Name }),
  /** Deletes a player's pictures and decks. */
  message("purge", { target: id }),
  message("close-room", { target: id }),
  message("remove-picture", { target: id }),
  message("remove-deck", { target: id }),
  message("close-report", { target: id }),
]);

export type AdminAction = z.infer<typeof AdminAction>;

export interface AdminStatus {
  version: string;
  database: "SQLite" | "PostgreSQL";
  isDatabaseUp: boolean;
  /** Of the process that answered. */
  process: { uptime: number; memory: number; rooms: number; connections: number };
  /** Missing while the database cannot be read. */
  counts?: SiteCounts;
}

export type SiteCounts = Record<"processes" | "rooms" | "players" | "races" | "pictures" | "decks" | "reports", number>;

/** A live room or tournament. */
export interface AdminRoom extends Pick<LiveRoom, "code" | "game"> {
  kind: string;
  phase: string;
  isListed: boolean;
  /** Its racers, or a tournament's owner and first entrants. */
  names: string[];
}

/** Someone in a live room. `target` is what an action on them names. */
export interface Occupant {
  target: string;
  name: string;
  role: string;
  isConnected: boolean;
  /** Unknown while the database is down. */
  isBanned?: boolean;
}

export interface AdminPlayerTag extends PlayerTag {
  isBanned: boolean;
}

export interface AdminPlayer extends AdminPlayerTag {
  createdAt: Instant;
}

/** A picture or a deck. */
export interface AdminUpload {
  id: string;
  /** A deck's. */
  name?: string;
  owner: AdminPlayerTag;
  bytes: number;
  at: Instant;
}

export interface AdminReport {
  id: string;
  kind: ReportRequest["kind"];
  /** The name, the chat line, or the id of the picture or the deck. */
  subject: string;
  player: AdminPlayerTag;
  /** The code of the room in which it was seen. */
  room?: string;
  at: Instant;
}

export interface AuditEntry {
  id: number;
  at: Instant;
  source: "page" | "command";
  type: AdminAction["type"];
  target: string;
  /** What was done, in a sentence. */
  summary: string;
}
