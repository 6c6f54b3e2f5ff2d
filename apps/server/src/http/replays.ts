import { MODES, PUZZLES } from "@tilerace/engine";
import { changeSettings, GhostRequest, writeReplay, type Replay, type RoomSettings } from "@tilerace/protocol";
import { Router, type Request } from "express";
import { runOf } from "../race/ghost.ts";
import { loadReplay } from "../store/replays.ts";
import type { Viewer } from "../store/viewer.ts";
import { bodyOf, idOf, keyOf, viewerOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import type { Services } from "./services.ts";

export function replayRoutes(services: Services): Router {
  const { db, calendar, admission } = services;

  async function replayOf(request: Request, viewer: Viewer): Promise<Replay> {
    const replay = await loadReplay(db, idOf(request, "no-such-replay"), viewer);
    if (!replay.ok) throw new Refused(replay.reason === "hidden-today" ? 403 : 404, replay.reason);
    return replay.value;
  }

  return Router()
    .get("/replays/:id", async (request, response) => {
      response.type("json").send(writeReplay(await replayOf(request, await viewerOf(request, services))));
    })
    .post("/replays/:id/ghost", async (request, response) => {
      const founder = keyOf(request);
      const { seat } = bodyOf(request, GhostRequest);
      // Asked as a stranger: a ghost's room can be watched, so not even its racer may open today's daily board in one.
      const replay = await replayOf(request, { now: calendar.now() });
      if (!hasGhost(replay, seat)) throw new Refused(400, "no-ghost");

      const deal = { board: replay.board, seed: replay.seed ?? "", isFreshBoard: false };
      const occasion = { kind: "ghost", deal, run: runOf(replay, seat) } as const;
      response
        .status(201)
        .json(await admission.openRoom(request, { founder, settings: settingsAgainst(replay), occasion }));
    });
}

/** A run on a shared board makes no sense without the others who were on it. */
function hasGhost({ game, rulesVersion, rules, seats }: Replay, seat: number): boolean {
  return seat < seats.length && !MODES[rules.mode].sharesBoard && rulesVersion === PUZZLES[game].rulesVersion;
}

function settingsAgainst({ id, game, settings, rules }: Replay): RoomSettings {
  const board = PUZZLES[game].asShownIn(settings, id);
  const change = { game, board, rules: { ...rules, items: false, teams: false }, chat: false };
  const changed = changeSettings(undefined, change);
  if (!changed.ok) throw new Refused(400, "no-ghost");
  return changed.value;
}
