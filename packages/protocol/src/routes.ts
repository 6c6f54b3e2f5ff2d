import * as z from "zod/mini";
import type { RequestRefusal } from "./refusals.ts";
import { SettingsChange } from "./settings.ts";
import { Name } from "./text.ts";
import { STRENGTHS } from "@tilerace/engine";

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
export const JoinRequest = z.strictObject({ name: Name, watch: z.optional(z.boolean()) });

export type JoinRequest = z.input<typeof JoinRequest>;

/** The body of every reply that is not a success. */
export interface RefusalReply {
  reason: RequestRefusal;
}

/** Every message travels as UTF-8 JSON, in a Colyseus bytes message of this type. */
export const CHANNEL = 0;
