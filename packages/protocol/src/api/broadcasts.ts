import * as z from "zod/mini";
import { AudienceLine, BroadcastControl, BroadcastNotes, Piece, Tuning } from "../broadcast.ts";
import { doc, millis } from "../schema-parts.ts";
import { ChatText, Name } from "../text-schemas.ts";
import { Empty, route } from "./route.ts";

const key = z.string().check(z.maxLength(40));
const ticket = doc("A random number that the viewer keeps", z.number().check(z.gte(0), z.lt(1)));
const shared = { access: "anyone", despite: ["outage"], isCached: true } as const;

export const BROADCAST_ROUTES = {
  "GET broadcasts/:code": route(
    { access: "optional-token", despite: ["outage"], query: z.object({ pass: z.optional(key) }), reply: Tuning },
    "Tunes in to a room or a tournament. In the next four routes, `:id` is the reply's `tape`, a hyphen and a number.",
  ),
  "GET broadcasts/:code/snapshots/:id": route(
    { ...shared, reply: Piece },
    "All that is on air at the end of a piece whose number is a multiple of four.",
  ),
  "GET broadcasts/:code/pieces/:id": route(
    { ...shared, reply: Piece },
    "One second. The answer for the next piece waits until it is published. After a 404, tune in again.",
  ),
  "GET broadcasts/:code/notes/:id": route({ ...shared, reply: BroadcastNotes }, "The title and the names."),
  "GET broadcasts/:code/chat/:id": route(
    { ...shared, reply: z.array(AudienceLine) },
    "The latest lines of the audience's chat.",
  ),
  "POST broadcasts/:code/count": route(
    {
      access: "anyone",
      despite: ["outage"],
      body: z.strictObject({ tape: key, ticket, isLeaving: z.optional(z.boolean()) }),
      reply: z.object({ wait: millis }),
    },
    "Counts a viewer, who reports again after `wait`.",
  ),
  "POST broadcasts/:code/chat": route(
    {
      access: "token",
      despite: ["outage"],
      body: z.strictObject({ tape: key, name: Name, text: ChatText }),
      reply: Empty,
    },
    "Adds a line to the audience's chat. A racer cannot during their race.",
  ),
  "POST broadcasts/:code/control": route(
    { access: "token", ownerOnly: "not-host", despite: ["outage"], body: BroadcastControl, reply: Empty },
    "`steer` chooses the `shot` that everyone sees, and `mute` silences the writer of a `line`.",
  ),
};
