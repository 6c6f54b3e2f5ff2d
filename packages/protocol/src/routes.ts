import { MAX_RACERS, STRENGTHS } from "@tilerace/engine";
import * as z from "zod/mini";
import { Avatar } from "./avatar.ts";
import type { RequestRefusal } from "./refusals.ts";
import { doc, millis } from "./schema-parts.ts";
import { SettingsChange, upTo } from "./settings.ts";
import { Name } from "./text.ts";

/** A guest's secret, made by their browser and sent as `Authorization: Bearer TOKEN`. */
export const Token = z.string().check(z.regex(/^[\w-]{21,64}$/));

/** POST api/rooms */
export const OpenRoomRequest = z.strictObject({
  settings: z.optional(SettingsChange),
  bot: z.optional(z.enum(STRENGTHS)),
});

export type OpenRoomRequest = z.input<typeof OpenRoomRequest>;

export const OpenRoomReply = z.object({ code: z.string() });
export type OpenRoomReply = z.infer<typeof OpenRoomReply>;

/** POST api/rooms/CODE/join. The reply is a Colyseus seat reservation. */
export const JoinRequest = z.strictObject({ name: Name, watch: z.optional(z.boolean()), avatar: z.optional(Avatar) });

export type JoinRequest = z.input<typeof JoinRequest>;

/** POST api/daily/GAME. Without a day it is today's board. A day that is over is only ever practice. */
export const DailyRequest = z.object({ day: z.optional(z.iso.date()) });

/** POST api/replays/ID/ghost */
export const GhostRequest = z.strictObject({ seat: upTo(MAX_RACERS - 1) });

/** POST api/quick/GAME */
export const QueueReply = z.object({
  code: doc("The room to join, once there is a rival", z.optional(z.string())),
  waited: millis,
});
export type QueueReply = z.infer<typeof QueueReply>;

/** PUT api/me */
export const RenameRequest = z.strictObject({ name: Name });

/** PUT api/me/avatar */
export const AvatarRequest = z.strictObject({ avatar: Avatar });

/** POST api/me/link, with a device code, and POST api/me/recover, with a recovery key. */
export const PassRequest = z.strictObject({
  pass: z.string(),
  /** Agrees to give up the player that this device has been until now. */
  replace: z.optional(z.boolean()),
});

/** GET api/site */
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

/** GET api/site, on a private server, until the access code has been given. */
export const ClosedSite = z.object({ needsAccess: z.literal(true) });
export type ClosedSite = z.infer<typeof ClosedSite>;

/** POST api/access */
export const AccessRequest = z.strictObject({ code: z.string() });

/** The body of every reply that is not a success. */
export interface RefusalReply {
  reason: RequestRefusal;
}
