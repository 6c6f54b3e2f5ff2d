import type { LiveRoom, WatchList } from "@tilerace/protocol";
import { Router } from "express";
import { recentReplays } from "../store/replays.ts";
import type { Services } from "./services.ts";

const ROOMS_SHOWN = 50;

export function watchRoutes({ db, directory, doWithout }: Services): Router {
  return Router().get("/watch", async (_request, response) => {
    const rooms = (await directory.listed()).toSorted(bestFirst).slice(0, ROOMS_SHOWN);
    // Live races can be watched while the database is down.
    const replays = (await doWithout(recentReplays(db))) ?? [];
    response.json({ rooms, replays } satisfies WatchList);
  });
}

function bestFirst(a: LiveRoom, b: LiveRoom): number {
  return Number(a.phase === "waiting") - Number(b.phase === "waiting") || b.spectators - a.spectators;
}
