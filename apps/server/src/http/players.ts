import type { Size } from "@tilerace/engine";
import { changeSettings } from "@tilerace/protocol";
import { Router } from "express";
import { parseBookmark } from "../database/paging.ts";
import { gameOf, idOf, queryOf, viewerOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

/** What anyone may read about players. */
export function playerRoutes(services: Services): Router {
  const { store } = services;
  return Router()
    .get("/players/:id", async (request, response) => {
      const profile = await store.profiles.readProfile(
        idOf(request, "no-such-player"),
        await viewerOf(request, services),
      );
      if (!profile) throw new Refused(404, "no-such-player");
      response.json(profile);
    })
    .get("/players/:id/races", async (request, response) => {
      const before = queryOf(request, "before", parseBookmark);
      response.json(
        await store.replays.readHistory(idOf(request, "no-such-player"), await viewerOf(request, services), before),
      );
    })
    .get("/leaderboards/:game", async (request, response) => {
      const game = gameOf(request);
      const settings = changeSettings(undefined, { game, board: queryOf(request, "size", parseSize) });
      if (!settings.ok) throw new Refused(400, settings.reason);
      response.json(
        await store.leaderboards.readLeaderboards(game, settings.value.board, await viewerOf(request, services)),
      );
    });
}

function parseSize(text: string): Size | undefined {
  const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  return height ? { width: Number(width), height: Number(height) } : undefined;
}
