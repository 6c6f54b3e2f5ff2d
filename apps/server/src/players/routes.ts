import { GAMES, type Millis } from "@tilerace/engine";
import { groupPass, parsePass, type BodyOf, type Me, type PassKind, type Rate } from "@tilerace/protocol";
import { readGuestCookie, setGuestCookies } from "../auth/guest-cookie.ts";
import type { KnownPlayer, TokenHolder } from "../auth/requester.ts";
import { JsonPieces, type Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { quotaFor } from "../limits/address.ts";
import { withTimeout } from "../timeout.ts";
import { exportPlayer } from "./export.ts";

const UNKNOWN_PASS = { device: "bad-device-code", recovery: "bad-recovery-key" } as const;
/** An erasure is durable once written. Its reply waits this long for the cleanup, as a deck may be in many replays. */
const CLEANUP_TIMEOUT: Millis = 3000;
/** Each try reads every room's checkpoint. */
const DECLARATION_RATE: Rate = { perSecond: 0.1, burst: 10 };

export function playerRoutes(services: Services): Handlers<"players"> {
  const { settings, store, calendar, guesses, directory, erasures, admission } = services;
  const throttleDeclarations = createThrottle(services.clock, DECLARATION_RATE);

  async function newPass(kind: PassKind, { person }: KnownPlayer): Promise<{ pass: string }> {
    return { pass: groupPass(await store.passes.issuePass(person.id, kind, calendar.now())) };
  }

  async function redeem(kind: PassKind, requester: TokenHolder, body: BodyOf<"POST me/link">): Promise<Me> {
    admission.countIfNew(requester);
    const pass = found(parsePass(kind, body.pass), UNKNOWN_PASS[kind]);
    const holder = await store.passes.findPassHolder(pass, calendar.now());
    if (!guesses.allow(requester, pass, holder !== undefined)) throw new Refused(429, "too-many-guesses");
    if (!holder) throw new Refused(404, UNKNOWN_PASS[kind]);

    const use = { pass, holder, key: requester.key, replace: body.replace ?? false };
    const outcome = await store.passes.usePass(use, calendar.now());
    if (outcome === "spent") throw new Refused(404, UNKNOWN_PASS[kind]);
    if (outcome === "would-lose-history") throw new Refused(409, outcome);
    await withTimeout(erasures.finish(), CLEANUP_TIMEOUT);
    return store.players.readMe(holder);
  }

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
      await store.erasedPlayers.erasePlayer(requester.key, calendar.now(), { retiresKey: query.retire ?? false });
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
    "POST me/device-code": ({ requester }) => newPass("device", requester),
    "POST me/recovery-key": ({ requester }) => newPass("recovery", requester),
    "POST me/link": ({ requester, body }) => redeem("device", requester, body),
    "POST me/recover": ({ requester, body }) => redeem("recovery", requester, body),
    "PUT browser/guest": ({ request, response, body }) => setGuestCookies(request, response, settings.basePath, body),
    "GET browser/guest": ({ request }) => ({ guest: readGuestCookie(request, settings.basePath) }),
  };
}
