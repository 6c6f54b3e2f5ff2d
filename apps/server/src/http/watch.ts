import type { WatchList } from "@tilerace/protocol";
import { Router } from "express";
import type { Services } from "./services.ts";

export function watchRoutes({ store, directory, ignoreFailure }: Services): Router {
  return Router().get("/watch", async (_request, response) => {
    // Live races can be watched while the database is down.
    const [rooms, replays = []] = await Promise.all([directory.listed(), ignoreFailure(store.replays.recentReplays())]);
    response.json({ rooms, replays } satisfies WatchList);
  });
}
