import * as z from "zod/mini";
import { ClosedSite, Site } from "../routes.ts";
import { Empty, route } from "./route.ts";

export const SITE_ROUTES = {
  "GET site": route(
    { access: "anyone", despite: ["access-code", "outage"], reply: z.union([Site, ClosedSite]) },
    "What this server allows. Until it has the access code, a private server says only `needsAccess`.",
  ),
  "POST access": route(
    { access: "anyone", despite: ["access-code", "outage"], body: z.strictObject({ code: z.string() }), reply: Empty },
    "Trades a private server's access code for the cookie that its other routes need.",
  ),
};
