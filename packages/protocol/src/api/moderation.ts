import * as z from "zod/mini";
import { message } from "../client-messages.ts";
import { PlayerTag, RaceSummary } from "../records.ts";
import { Replay } from "../replay.ts";
import { doc, game, instant } from "../schema-parts.ts";
import { Name } from "../text-schemas.ts";
import { Empty, route } from "./route.ts";

const id = z.string().check(z.regex(/^[\w:-]{1,64}$/));

/** A complaint. The server looks up the words itself, so nobody can be reported for what they did not write. */
export const ReportRequest = z.union([
  z.strictObject({ kind: z.literal("name"), player: id }),
  /** `member` is a room's member, or the number of a tournament's entrant. */
  z.strictObject({ kind: z.literal("name"), code: id, member: id }),
  z.strictObject({ kind: z.literal("chat"), code: id, line: z.int() }),
  z.strictObject({ kind: z.enum(["picture", "deck"]), id }),
  /** A suspicion that the racer in this seat cheated. `id` is the race's. */
  z.strictObject({ kind: z.literal("race"), id, seat: z.int().check(z.gte(0)) }),
]);

export type ReportRequest = z.infer<typeof ReportRequest>;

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
  /** The race counts for nothing, and what followed from it is put right. */
  message("void-race", { target: id }),
  /** The same, for all of a player's races. */
  message("void-player", { target: id }),
  /** Makes a player an operator, or ends that. */
  message("appoint", { target: id }),
  message("dismiss", { target: id }),
  /** Makes a player a member, as an invitation does. */
  message("admit", { target: id }),
]);

export type AdminAction = z.infer<typeof AdminAction>;

const count = z.int();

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

export const AdminPlayer = z.extend(AdminPlayerTag, {
  createdAt: instant,
  account: doc("Their user name at the provider", z.optional(z.string())),
  isMember: z.boolean(),
  isOperator: z.boolean(),
});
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

export const AbuseReport = z.object({
  id: z.string(),
  kind: z.enum(["name", "chat", "picture", "deck", "race"]),
  subject: doc("The name, the chat line, or the id of the picture, the deck or the race", z.string()),
  player: AdminPlayerTag,
  room: doc("The code of the room in which it was seen", z.optional(z.string())),
  at: instant,
});
export type AbuseReport = z.infer<typeof AbuseReport>;

/** What the operator needs to judge whether a player cheats. */
export const AdminPlayerRaces = z.extend(AdminPlayer, {
  races: doc("Their latest races of each game, private ones too, newest first", z.array(RaceSummary)),
  reports: doc("The open reports of their races", z.array(AbuseReport)),
});
export type AdminPlayerRaces = z.infer<typeof AdminPlayerRaces>;

/** What the audit log holds besides actions. */
const OTHER_AUDIT_TYPES = ["erase", "settings", "invite", "backup"] as const;

export const AuditEntry = z.object({
  id: z.int(),
  at: instant,
  source: z.enum(["page", "command", "player"]),
  type: z.enum([...AdminAction.def.options.flatMap((action) => action.shape.type.def.values), ...OTHER_AUDIT_TYPES]),
  operator: doc(
    "Who did it, unless they used the command or `ADMIN_SECRET`. One who has deleted their data has no name.",
    z.optional(PlayerTag),
  ),
  target: z.string(),
  summary: doc("What was done, in a sentence", z.string()),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

const Search = z.object({ search: z.optional(z.string().check(z.trim())) });
const Uploads = z.array(AdminUpload);

export const MODERATION_ROUTES = {
  "POST reports": route(
    { access: "token", despite: ["deletion"], body: ReportRequest, status: 201, reply: Empty },
    "Reports a name, a chat line, a picture, a deck or a racer in a saved race to the operator. Who reported it is not stored.",
  ),
  "POST admin/session": route(
    { access: "anyone", despite: ["sign-in", "outage"], body: z.strictObject({ secret: z.string() }), reply: Empty },
    "Trades `ADMIN_SECRET` for a cookie, which the other routes under `admin/` take in place of an operator's token.",
  ),
  "DELETE admin/session": route({ access: "operator", reply: Empty }, "Ends the session of that cookie."),
  "POST admin/download-cookie": route(
    { access: "operator", reply: Empty },
    "Sets a cookie with which a link, which cannot send the token, can start a download within 30 seconds.",
  ),
  "GET admin/operators": route({ access: "operator", reply: z.array(AdminPlayer) }, "The operators."),
  "POST admin/invitations": route(
    { access: "operator", status: 201, reply: z.object({ secret: z.string() }) },
    "Makes the secret of the link `/invitation#SECRET`, which makes one person a member within seven days.",
  ),
  "GET admin/rooms": route(
    { access: "operator", query: Search, reply: z.array(AdminRoom) },
    "Live rooms and tournaments, listed ones first. `search` is a code or part of a name.",
  ),
  "GET admin/rooms/:code": route({ access: "operator", reply: z.array(Occupant) }, "Who is in a live room."),
  "GET admin/players": route({ access: "operator", query: Search, reply: z.array(AdminPlayer) }, "Players."),
  "GET admin/players/:id": route(
    { access: "operator", reply: AdminPlayerRaces },
    "A player, with their latest races and the open reports of them.",
  ),
  "GET admin/races/:id": route({ access: "operator", reply: RaceSummary }, "The result of any saved race."),
  "GET admin/replays/:id": route(
    { access: "operator", reply: z.extend(Replay, { checksum: z.string() }) },
    "The replay file of any saved race, even one that is still hidden from players.",
  ),
  "GET admin/pictures": route({ access: "operator", query: Search, reply: Uploads }, "Uploaded pictures."),
  "GET admin/decks": route({ access: "operator", query: Search, reply: Uploads }, "Players' decks."),
  "GET admin/reports": route({ access: "operator", reply: z.array(AbuseReport) }, "The open reports."),
  "GET admin/audit": route({ access: "operator", reply: z.array(AuditEntry) }, "The operator's latest actions."),
  "POST admin/actions": route(
    { access: "operator", body: AdminAction, reply: z.object({ summary: z.string() }) },
    "Carries out an action, such as a ban, and says in a sentence what was done.",
  ),
};
