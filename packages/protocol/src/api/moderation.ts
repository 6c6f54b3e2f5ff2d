import * as z from "zod/mini";
import {
  AdminAction,
  ReportRequest,
  AdminPlayer,
  AdminReport,
  AdminRoom,
  AdminStatus,
  AdminUpload,
  AuditEntry,
  Occupant,
} from "../moderation.ts";
import { Empty, route } from "./route.ts";

const Search = z.object({ search: z.optional(z.string().check(z.trim())) });
const Uploads = z.array(AdminUpload);

export const MODERATION_ROUTES = {
  "POST reports": route(
    { access: "token", despite: ["deletion"], body: ReportRequest, status: 201, reply: Empty },
    "Reports a name, a chat line, a picture or a deck to the operator. Who reported it is not stored.",
  ),
  "POST admin/session": route(
    { access: "anyone", despite: ["outage"], body: z.strictObject({ secret: z.string() }), reply: Empty },
    "Trades `ADMIN_SECRET` for the cookie that the other routes under `admin/` need.",
  ),
  "DELETE admin/session": route({ access: "operator", reply: Empty }, "Signs the operator out."),
  "GET admin/status": route(
    { access: "operator", despite: ["outage"], reply: AdminStatus },
    "The server's version, health and counts.",
  ),
  "GET admin/rooms": route(
    { access: "operator", query: Search, reply: z.array(AdminRoom) },
    "Live rooms and tournaments, listed ones first. `search` is a code or part of a name.",
  ),
  "GET admin/rooms/:code": route({ access: "operator", reply: z.array(Occupant) }, "Who is in a live room."),
  "GET admin/players": route({ access: "operator", query: Search, reply: z.array(AdminPlayer) }, "Players."),
  "GET admin/pictures": route({ access: "operator", query: Search, reply: Uploads }, "Uploaded pictures."),
  "GET admin/decks": route({ access: "operator", query: Search, reply: Uploads }, "Players' decks."),
  "GET admin/reports": route({ access: "operator", reply: z.array(AdminReport) }, "The open reports."),
  "GET admin/audit": route({ access: "operator", reply: z.array(AuditEntry) }, "The operator's latest actions."),
  "POST admin/actions": route(
    { access: "operator", body: AdminAction, reply: z.object({ summary: z.string() }) },
    "Carries out an action, such as a ban, and says in a sentence what was done.",
  ),
};
