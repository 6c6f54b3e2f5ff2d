import * as z from "zod/mini";
import { message } from "./client-messages.ts";
import { PlayerTag } from "./records.ts";
import { doc, game, instant, millis } from "./schema-parts.ts";
import { Name } from "./text.ts";

const id = z.string().check(z.regex(/^[\w:-]{1,64}$/));

/** A complaint. The server looks up the words itself, so nobody can be reported for what they did not write. */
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

const count = z.int();

export const SiteCounts = z.record(
  z.enum(["processes", "rooms", "players", "races", "pictures", "decks", "reports"]),
  count,
);
export type SiteCounts = z.infer<typeof SiteCounts>;

const processStatus = z.object({ uptime: millis, memory: doc("Bytes", count), rooms: count, connections: count });

export const AdminStatus = z.object({
  version: z.string(),
  database: z.enum(["SQLite", "PostgreSQL"]),
  isDatabaseUp: z.boolean(),
  process: doc("The process that answered", processStatus),
  counts: doc("Absent while the database is down", z.optional(SiteCounts)),
});
export type AdminStatus = z.infer<typeof AdminStatus>;

/** A live room or tournament. */
export const AdminRoom = z.object({
  code: z.string(),
  game,
  kind: z.string(),
  phase: z.string(),
  isListed: z.boolean(),
  names: doc("A room's racers, or a tournament's owner and first entrants", z.array(z.string())),
});
export type AdminRoom = z.infer<typeof AdminRoom>;

/** Someone in a live room. */
export const Occupant = z.object({
  target: doc("The `target` of an action on this person", z.string()),
  name: z.string(),
  role: z.string(),
  isConnected: z.boolean(),
  isBanned: doc("Absent while the database is down", z.optional(z.boolean())),
});
export type Occupant = z.infer<typeof Occupant>;

export const AdminPlayerTag = z.extend(PlayerTag, { isBanned: z.boolean() });
export type AdminPlayerTag = z.infer<typeof AdminPlayerTag>;

export const AdminPlayer = z.extend(AdminPlayerTag, { createdAt: instant });
export type AdminPlayer = z.infer<typeof AdminPlayer>;

/** A picture or a deck. */
export const AdminUpload = z.object({
  id: z.string(),
  name: doc("Only a deck has one.", z.optional(z.string())),
  owner: AdminPlayerTag,
  bytes: count,
  at: instant,
});
export type AdminUpload = z.infer<typeof AdminUpload>;

export const AdminReport = z.object({
  id: z.string(),
  kind: z.enum(["name", "chat", "picture", "deck"]),
  subject: doc("The name, the chat line, or the id of the picture or the deck", z.string()),
  player: AdminPlayerTag,
  room: doc("The code of the room in which it was seen", z.optional(z.string())),
  at: instant,
});
export type AdminReport = z.infer<typeof AdminReport>;

export const AuditEntry = z.object({
  id: z.int(),
  at: instant,
  source: z.enum(["page", "command"]),
  type: z.enum(AdminAction.def.options.flatMap((action) => action.shape.type.def.values)),
  target: z.string(),
  summary: doc("What was done, in a sentence", z.string()),
});
export type AuditEntry = z.infer<typeof AuditEntry>;
