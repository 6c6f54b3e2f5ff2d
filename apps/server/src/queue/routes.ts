import type { Handlers } from "../http/handler.ts";
import type { Services } from "../http/services.ts";
import { NEW_SKILL, ratingOf } from "../records/rating.ts";

export function queueRoutes({ store, directory, admission, ignoreFailure }: Services): Handlers<"queue"> {
  return {
    "POST quick/:game": async ({ requester, params: { game } }) => {
      // While the database is down, everyone is paired as a newcomer. The result is still rated, once it is saved.
      const skill = (await ignoreFailure(store.ratings.skillOf(requester.person.id, game))) ?? NEW_SKILL;
      const ticket = { ...requester.person, game, rating: ratingOf(skill) };
      return admission.withinRoomLimit(requester, "room", () => directory.queue.poll(ticket));
    },
    "DELETE quick/:game": ({ requester, params }) => directory.queue.leave(requester.key, params.game),
  };
}
