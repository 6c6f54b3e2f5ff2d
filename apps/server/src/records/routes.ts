import { PUZZLES } from "@tilerace/engine";
import {
  changeSettings,
  GHOST_STEP_RATE,
  GhostRequest,
  hasGhosts,
  writeReplayInPieces,
  type LazyReplay,
  type Replay,
  type RoomSettings,
} from "@tilerace/protocol";
import { Router, type Request, type Response } from "express";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { nextTurn } from "../limits/turns.ts";
import { ghostRunOf } from "../race/ghost.ts";
import type { Viewer } from "./viewer.ts";
import { identify } from "../auth/requester.ts";
import { bodyOf, idOf, viewerOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { sendJsonInPieces, SharedCopies } from "../http/transfers.ts";
import { readContents, replayOf, type StoredContents } from "./replay.ts";

const EVENTS_READ_IN_A_TURN = 2000;

export function replayRoutes(services: Services): Router {
  const { store, calendar, clock, admission, transfers } = services;
  const copies = new SharedCopies<StoredContents | undefined>();
  const ghostSteps = new RateLimiters(GHOST_STEP_RATE);

  async function withReplay(
    request: Request,
    response: Response,
    viewer: Viewer,
    work: (replay: LazyReplay) => Promise<void>,
  ): Promise<void> {
    const id = idOf(request, "no-such-replay");
    const race = await store.replays.findRace(id, viewer);
    if (!race.ok) throw new Refused(race.reason === "no-such-replay" ? 404 : 403, race.reason);

    await transfers.run(request, response, () =>
      copies.use(
        id,
        () => readContents(store, id),
        (contents) => {
          if (!contents) throw new Refused(404, "no-such-replay");
          return work(replayOf(race.value, contents));
        },
      ),
    );
  }

  return Router()
    .get("/replays/:id", async (request, response) => {
      const viewer = await viewerOf(request, services);
      await withReplay(request, response, viewer, (replay) => sendJsonInPieces(response, writeReplayInPieces(replay)));
    })
    .post("/replays/:id/ghost", async (request, response) => {
      const { person } = await identify(request, services);
      const { seat } = bodyOf(request, GhostRequest);
      // Asked as a stranger: a ghost's room can be watched, so not even its racer may open a secret board in one.
      await withReplay(request, response, { now: calendar.now() }, async (whole) => {
        if (!hasGhosts(whole) || seat >= whole.seats.length) throw new Refused(400, "no-ghost");
        const replay = await narrowedTo(seat, whole);
        if (!ghostSteps.spend(person.key, clock.now(), replay.events.length)) throw new Refused(429, "too-fast");

        const deal = { board: replay.board, seed: replay.seed ?? "", isFreshBoard: false };
        const race = { settings: settingsAgainst(replay), deal, ghost: ghostRunOf(replay, seat) };
        response.status(201).json(await admission.openRoom(request, { kind: "ghost", reserved: [person], ...race }));
      });
    });
}

/** With only the events of one seat. */
async function narrowedTo(seat: number, replay: LazyReplay): Promise<Replay> {
  const events: Replay["events"] = [];
  let read = 0;
  for (const event of replay.events) {
    if ("seat" in event && event.seat === seat) events.push(event);
    if (++read % EVENTS_READ_IN_A_TURN === 0) await nextTurn();
  }
  return { ...replay, events };
}

function settingsAgainst({ id, game, settings, rules }: Replay): RoomSettings {
  const board = PUZZLES[game].resolveAppearance(settings, id);
  const change = { game, board, rules: { ...rules, items: false, teams: false }, chat: false };
  const changed = changeSettings(undefined, change);
  if (!changed.ok) throw new Refused(400, "no-ghost");
  return changed.value;
}
