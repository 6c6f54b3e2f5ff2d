import { GAMES } from "@tilerace/engine";
import type { Rate } from "@tilerace/protocol";
import { readGuestCookie, setGuestCookies } from "../auth/guest-cookie.ts";
import { deleteClassesTaughtAlone } from "../classes/deletion.ts";
import { CLEANUP_TIMEOUT } from "../erasure/watcher.ts";
import { JsonPieces, type Handlers } from "../http/handler.ts";
import { Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { quotaFor } from "../limits/address.ts";
import { withTimeout } from "../timeout.ts";
import { exportPlayer } from "./export.ts";

/** Each try reads every room's checkpoint. */
const DECLARATION_RATE: Rate = { perSecond: 0.1, burst: 10 };

export function playerRoutes(services: Services): Handlers<"players"> {
  const { settings, site, store, calendar, directory, erasures, roles } = services;
  const throttleDeclarations = createThrottle(services.clock, DECLARATION_RATE);

  return {
    "GET me": ({ requester }) => store.players.readMe(requester.person.id),
    "PUT me": async ({ requester: { person }, body }) => {
      await store.players.namePerson(person, body.name, calendar.now());
      const me = await store.players.readMe(person.id);
      directory.notifyAllProcesses({ type: "renamed", person, name: me.name });
      return me;
    },
    "PUT me/avatar": async ({ requester: { person }, body }) => {
      await store.players.setAvatar(person.id, body.avatar);
      return store.players.readMe(person.id);
    },
    "POST me/bot": async ({ requester }) => {
      const { person, isBotAccount } = requester;
      if (isBotAccount) return store.players.readMe(person.id);
      throttleDeclarations(requester);
      // The room took them for a person, and their rival may have a win or a rematch to come.
      if (await store.leases.isInRatedRoom(person.id)) throw new Refused(409, "in-rated-room");
      await store.players.declareBot(person.id);
      // A ticket from before this moment is among the people's.
      for (const key of await store.players.keysOf(person.id))
        for (const game of GAMES) await directory.queue.leave(key, game);
      return store.players.readMe(person.id);
    },
    "GET me/data": async ({ requester, startTransfer }) => {
      await startTransfer();
      return new JsonPieces(exportPlayer(store, requester.person.id, calendar.now()));
    },
    "DELETE me": async ({ requester, query }) => {
      const { id } = requester.person;
      if (id && site.current.requireSignIn.length > 0) await store.accounts.rememberAccounts(id, calendar.now());
      if (id) await deleteClassesTaughtAlone(services, id);
      await store.erasedPlayers.erasePlayer(requester.key, calendar.now(), { retiresKey: query.retire ?? false });
      roles.forget(requester.key);
      await withTimeout(erasures.finish(), CLEANUP_TIMEOUT);
    },
    "GET me/solo-history": async ({ requester, query, startTransfer }) => {
      await startTransfer();
      return store.soloHistory.readSoloHistory(requester.person.id, query.after ?? 0);
    },
    "PUT me/solo-history": async ({ requester: { person, address }, body }) => {
      const quota = quotaFor(address, settings.historyQuota);
      return { revision: unwrap(await store.soloHistory.saveSoloHistory(person.id, body, quota, calendar.now()), 409) };
    },
    "PUT me/journey": async ({ requester, body }) => ({
      stars: await store.players.mergeJourney(requester.person.id, body.stars),
    }),
    "PUT browser/guest": ({ request, response, body }) => setGuestCookies(request, response, settings.basePath, body),
    "GET browser/guest": ({ request }) => ({ guest: readGuestCookie(request, settings.basePath) }),
  };
}
