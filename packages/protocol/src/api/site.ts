import * as z from "zod/mini";
import { MAX_PICTURE_BYTES } from "../limits.ts";
import { doc } from "../schema-parts.ts";
import { SiteSettings } from "../site-settings.ts";
import { Empty, route } from "./route.ts";

const logo = doc("A stamp that changes with `GET site/logo`. Absent if there is none.", z.optional(z.string()));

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
  logo,
  provider: doc("The name of the site's OpenID Connect provider", z.optional(z.string())),
  requireSignIn: SiteSettings.shape.requireSignIn,
  needsSignIn: doc("The whole site is for members, and the caller is none.", z.boolean()),
  hasAccessCode: z.boolean(),
  hasAdminSecret: z.boolean(),
});
export type Site = z.infer<typeof Site>;

const ClosedSite = z.object({ needsAccess: z.literal(true) });

export const AdminSettings = z.object({
  values: SiteSettings,
  fixed: doc("Those that the environment sets, which cannot be changed here", z.array(z.keyof(SiteSettings))),
  logo,
});
export type AdminSettings = z.infer<typeof AdminSettings>;

export const SITE_ROUTES = {
  "GET site": route(
    { access: "anyone", despite: ["access-code", "sign-in", "outage"], reply: z.union([Site, ClosedSite]) },
    "What this server allows. Until it has the access code, a private server says only `needsAccess`.",
  ),
  "GET site/logo": route(
    { access: "anyone", despite: ["sign-in"], reply: { mediaTypes: { webp: "image/webp" } } },
    "The operator's logo.",
  ),
  "POST access": route(
    {
      access: "anyone",
      despite: ["access-code", "sign-in", "outage"],
      body: z.strictObject({ code: z.string() }),
      reply: Empty,
    },
    "Trades a private server's access code for the cookie that its other routes need.",
  ),
  "DELETE access": route(
    { access: "anyone", despite: ["access-code", "sign-in", "outage"], reply: Empty },
    "Clears that cookie.",
  ),
  "GET openapi.json": route(
    { access: "anyone", despite: ["sign-in", "outage"], reply: z.record(z.string(), z.unknown()) },
    "Describes every route, in OpenAPI 3.1.",
  ),
  "GET admin/settings": route({ access: "operator", reply: AdminSettings }, "The site's settings."),
  "PUT admin/settings": route(
    { access: "operator", body: z.partial(SiteSettings), reply: AdminSettings },
    "Changes some of them, in every process. One that the environment sets is refused with 409 `setting-fixed`.",
  ),
  "PUT admin/logo": route(
    {
      access: "operator",
      upload: { mediaType: "image/*", maxBytes: MAX_PICTURE_BYTES, tooLarge: "picture-too-large" },
      reply: AdminSettings,
    },
    "Sets the logo.",
  ),
  "DELETE admin/logo": route({ access: "operator", reply: AdminSettings }, "Removes the logo."),
};
