import type { Game } from "@tilerace/engine";
import { Router } from "express";
import type { Ticket } from "../queue/queue.ts";
import { NEW_SKILL, ratingOf } from "../competition/rating.ts";
import { findPlayer } from "../store/players.ts";
import { skillOf } from "../store/ratings.ts";
import type { Database } from "../store/tables.ts";
import { gameOf, keyOf } from "./input.ts";
import type { Services } from "./services.ts";

export function quickRoutes({ db, directory, admission, doWithout }: Services): Router {
  return Router()
    .post("/quick/:game", async (request, response) => {
      const [key, game] = [keyOf(request), gameOf(request)];
      // While the database is down, everyone is paired as a newcomer. The result is still rated, once it is saved.
      const newcomer = { key, player: key, game, rating: ratingOf(NEW_SKILL) };
      const ticket = (await doWithout(ticketFor(db, key, game))) ?? newcomer;
      response.json(await admission.mayOpenRoom(request, () => directory.queue.ask(ticket)));
    })
    .delete("/quick/:game", async (request, response) => {
      await directory.queue.leave(keyOf(request), gameOf(request));
      response.json({});
    });
}

async function ticketFor(db: Database, key: string, game: Game): Promise<Ticket | undefined> {
  const player = await findPlayer(db, key);
  return player ? { key, player, game, rating: ratingOf(await skillOf(db, player, game)) } : undefined;
}
