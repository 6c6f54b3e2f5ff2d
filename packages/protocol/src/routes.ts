import { MAX_RACERS, STRENGTHS, type Millis } from "@tilerace/engine";
import * as z from "zod/mini";
import { Avatar } from "./avatar.ts";
import type { RequestRefusal } from "./refusals.ts";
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

export interface OpenRoomReply {
  code: string;
}

/** POST api/rooms/CODE/join. The reply is a Colyseus seat reservation. */
export const JoinRequest = z.strictObject({ name: Name, watch: z.optional(z.boolean()), avatar: z.optional(Avatar) });

export type JoinRequest = z.input<typeof JoinRequest>;

/** POST api/daily/GAME. Without a day it is today's board. A day that is over is only ever practice. */
export const DailyRequest = z.object({ day: z.optional(z.iso.date()) });

/** POST api/replays/ID/ghost */
export const GhostRequest = z.strictObject({ seat: upTo(MAX_RACERS - 1) });

/** POST api/quick/GAME */
export interface QueueReply {
  /** The room to join, once there is a rival. */
  code?: string;
  waited: Millis;
}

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
export interface Site {
  /** With a slash at the end, like each of `lanUrls`. */
  publicUrl?: string;
  /** Told only to a browser on the server's own machine. */
  lanUrls: string[];
  uploads: boolean;
  chat: boolean;
  publicRooms: boolean;
  timeZone: string;
  /** How many days the server's own backups can keep a deleted player's data. 0 if it makes none. */
  backupDays: number;
  /** What the operator calls the site, and has to say to its visitors. */
  name?: string;
  notice?: string;
}

/** GET api/site, on a private server, until the access code has been given. */
export interface ClosedSite {
  needsAccess: true;
}

/** POST api/access */
export const AccessRequest = z.strictObject({ code: z.string() });

/** The body of every reply that is not a success. */
export interface RefusalReply {
  reason: RequestRefusal;
}

/** Every message travels as UTF-8 JSON, in a Colyseus bytes message of this type. */
export const CHANNEL = 0;
