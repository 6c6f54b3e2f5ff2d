import { Router } from "express";
import { NEW_SKILL, ratingOf } from "../records/rating.ts";
import { identify } from "../auth/requester.ts";
import { gameOf, keyOf } from "../http/input.ts";
import type { Services } from "../http/services.ts";

export function quickRoutes(services: Services): Router {
  const { store, directory, admission, ignoreFailure } = services;
  return Router()
    .post("/quick/:game", async (request, response) => {
      const [{ person }, game] = [await identify(request, services), gameOf(request)];
      // While the database is down, everyone is paired as a newcomer. The result is still rated, once it is saved.
      const skill = (await ignoreFailure(store.ratings.skillOf(person.id, game))) ?? NEW_SKILL;
      const ticket = { ...person, game, rating: ratingOf(skill) };
      response.json(await admission.mayOpenRoom(request, "room", () => directory.queue.poll(ticket)));
    })
    .delete("/quick/:game", async (request, response) => {
      await directory.queue.leave(keyOf(request), gameOf(request));
      response.json({});
    });
}
