import * as z from "zod/mini";
import { Empty, route } from "./route.ts";

export const QUEUE_ROUTES = {
  "POST quick/:game": route(
    {
      access: "token",
      notForPupils: true,
      scope: "rated",
      despite: ["outage"],
      reply: z.object({ waited: z.number(), code: z.optional(z.string()) }),
    },
    "Waits for a quick match. Ask every second until the reply has a room's `code`. A caller who stops for four seconds is dropped.",
  ),
  "DELETE quick/:game": route({ access: "token", despite: ["deletion", "outage"], reply: Empty }, "Leaves the queue."),
};
