import type { Handlers } from "../http/handler.ts";
import type { Services } from "../http/services.ts";

export function lobbyRoutes({ store, lobby }: Services): Handlers<"lobby"> {
  return {
    "GET lobby": ({ requester }) => store.lobby.readLobby(requester.person?.id),
    "PUT me/availability": async ({ requester: { person }, body }) => {
      await store.lobby.setAvailability(person.id, body.isOpen);
      await lobby.notifyPlayers([person.id]);
    },
  };
}
