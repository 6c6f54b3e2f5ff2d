import type { Game } from "@tilerace/engine";
import type { BodyOf, Day } from "@tilerace/protocol";
import { navigate } from "../platform/address.ts";
import { api } from "../platform/guest.ts";
import { toastFailure } from "../ui/toasts.tsx";

/** Creates a room and goes there. `query` can ask for an action on arrival, such as `?ready`. */
export function openRoom(request: BodyOf<"POST rooms">, query = "", how?: "replaceState"): Promise<void> {
  const opening = api().openRoom(request);
  return opening.then((code) => navigate(`r/${code}${query}`, how), toastFailure);
}

/** Starts today's daily attempt. A practice run names its `day`, so that after midnight it cannot spend the new one. */
export function openDailyRoom(game: Game, day?: Day): Promise<void> {
  const opening = api().call("POST daily/:game", { game, body: { day } });
  return opening.then(({ code }) => navigate(`r/${code}`), toastFailure);
}
