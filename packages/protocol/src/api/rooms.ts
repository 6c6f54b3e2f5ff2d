import * as z from "zod/mini";
import { WatchList } from "../records.ts";
import { JoinRequest, OpenRoomRequest } from "../routes.ts";
import { Opened, route } from "./route.ts";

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
    "By member, the name that they typed, where the room shows another.",
  ),
  "GET watch": route(
    { access: "anyone", despite: ["outage"], reply: WatchList },
    "Listed rooms, and recent public races.",
  ),
};
