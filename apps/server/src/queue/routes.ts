import type { Handlers } from "../http/handler.ts";
import type { Services } from "../http/services.ts";
import { NEW_SKILL, ratingOf } from "../records/rating.ts";

export function queueRoutes({ store, directory, admission, ignoreFailure }: Services): Handlers<"queue"> {
  return {
    "POST quick/:game": async ({ requester, params: { game } }) => {
      const { person, isBotAccount } = requester;
      // While the database is down, everyone is paired as a newcomer. The result is still rated, once it is saved.
      const pairing =
        person.id === undefined ? undefined : await ignoreFailure(store.lobby.readPairing(person.id, game));
      const ticket = { ...person, game, isBotAccount, rating: ratingOf(NEW_SKILL), ...pairing };
      return admission.withinRoomLimit(requester, "room", () => directory.queue.poll(ticket));
    },
    "DELETE quick/:game": ({ requester, params }) => directory.queue.leave(requester.key, params.game),
  };
}
