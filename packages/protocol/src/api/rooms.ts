import { STRENGTHS } from "@tilerace/engine";
import * as z from "zod/mini";
import { Avatar } from "../avatar.ts";
import { WatchList } from "../records.ts";
import { doc } from "../schema-parts.ts";
import { SettingsChange } from "../settings.ts";
import { Name } from "../text-schemas.ts";
import { Opened, route } from "./route.ts";

const OpenRoomRequest = z.strictObject({ settings: z.optional(SettingsChange), bot: z.optional(z.enum(STRENGTHS)) });
const JoinRequest = z.strictObject({
  name: Name,
  avatar: z.optional(Avatar),
  watch: z.optional(z.boolean()),
  canAskName: doc(
    "The caller could ask its user for a name. A room with `asksNames` then turns a newcomer away with `name-needed`.",
    z.optional(z.boolean()),
  ),
});

export const ROOM_ROUTES = {
  "POST rooms": route(
    { access: "token", despite: ["outage"], body: OpenRoomRequest, status: 201, reply: Opened },
    "Opens a room, with a bot in it if `bot` names a strength.",
  ),
  "POST rooms/:code/join": route(
    { access: "token", despite: ["outage"], body: JoinRequest, reply: z.looseObject({ sessionId: z.string() }) },
    "Reserves a seat in any kind of room. The reply is a Colyseus seat reservation.",
  ),
  "GET rooms/:code/typed-names": route(
    { access: "token", ownerOnly: "not-host", despite: ["outage"], reply: z.record(z.string(), z.string()) },
    "The names that members typed, by member id, wherever the room shows another name. The caller's own pupils have their names in the class.",
  ),
  "GET watch": route(
    { access: "anyone", despite: ["outage"], reply: WatchList },
    "Listed rooms and tournaments, and recent public races.",
  ),
};
