import * as z from "zod/mini";
import { doc } from "../schema-parts.ts";
import { Empty, route } from "./route.ts";

export const Site = z.object({
  publicUrl: doc("It ends in a slash, as each of `lanUrls` does.", z.optional(z.string())),
  lanUrls: doc("Empty unless the caller is on the server's own machine", z.array(z.string())),
  uploads: z.boolean(),
  chat: z.boolean(),
  publicRooms: z.boolean(),
  timeZone: z.string(),
  backupDays: doc(
    "How many days the server's backups can hold a deleted player's data. 0 if it makes none.",
    z.number(),
  ),
  name: doc("The operator's name for the site", z.optional(z.string())),
  notice: doc("The operator's message to visitors", z.optional(z.string())),
});
export type Site = z.infer<typeof Site>;

const ClosedSite = z.object({ needsAccess: z.literal(true) });

export const SITE_ROUTES = {
  "GET site": route(
    { access: "anyone", despite: ["access-code", "outage"], reply: z.union([Site, ClosedSite]) },
    "What this server allows. Until it has the access code, a private server says only `needsAccess`.",
  ),
  "POST access": route(
    { access: "anyone", despite: ["access-code", "outage"], body: z.strictObject({ code: z.string() }), reply: Empty },
    "Trades a private server's access code for the cookie that its other routes need.",
  ),
  "GET openapi.json": route(
    { access: "anyone", despite: ["outage"], reply: z.record(z.string(), z.unknown()) },
    "Describes every route, in OpenAPI 3.1.",
  ),
};
