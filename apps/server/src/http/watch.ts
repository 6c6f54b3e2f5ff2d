import type { WatchList } from "@tilerace/protocol";
import { Router } from "express";
import { recentReplays } from "../records/replay-queries.ts";
import type { Services } from "./services.ts";

export function watchRoutes({ db, directory, ignoreFailure }: Services): Router {
  return Router().get("/watch", async (_request, response) => {
    // Live races can be watched while the database is down.
    const [rooms, replays = []] = await Promise.all([directory.listed(), ignoreFailure(recentReplays(db))]);
    response.json({ rooms, replays } satisfies WatchList);
  });
}
