import {
  ADDRESS_CHALLENGE_RATE,
  canBeRated,
  CHALLENGE_RATE,
  classicSettings,
  RATED_ROOM,
  type SettingsChange,
} from "@tilerace/protocol";
import type { TokenHolder } from "../auth/requester.ts";
import type { Handlers } from "../http/handler.ts";
import { found, Refused, unwrap, type Statuses } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { prepareRoom } from "../room/routes.ts";
import type { RoomOptions } from "../room/state.ts";

const STATUSES: Statuses = {
  "no-such-player": 404,
  "no-such-challenge": 404,
  "rival-blocked": 403,
  "rival-unavailable": 403,
};

/** With no host, nobody could keep order in a chat, and a title would have no owner. */
const HOSTLESS: SettingsChange = { chat: false, audienceChat: false, title: "", start: "ready" };

export function challengeRoutes(services: Services): Handlers<"challenges"> {
  const { store, calendar, clock, admission, lobby } = services;
  const throttleChallenges = createThrottle(clock, CHALLENGE_RATE, ADDRESS_CHALLENGE_RATE);

  async function roomFor(wanted: SettingsChange, isRated: boolean, requester: TokenHolder): Promise<RoomOptions> {
    if (isRated) await services.siteMembers.require("rated", requester.key);
    const { settings, nextHand } = await prepareRoom({ ...wanted, ...HOSTLESS }, requester, services);
    if (!isRated) return { kind: "duel", settings, nextHand };
    if (!canBeRated(settings)) throw new Refused(400, "cannot-be-rated");
    const { game, board, series } = settings;
    return { kind: "duel", settings: { ...classicSettings(game), board, series, ...RATED_ROOM }, isRated };
  }

  return {
    "POST challenges": async ({
      requester,
      body: { player: rival, settings: wanted = {}, rated: isRated = false },
    }) => {
      // Settings that cannot make a room are refused now, and not when the rival accepts.
      const { game, board } = (await roomFor(wanted, isRated, requester)).settings;
      const settings = { ...wanted, ...HOSTLESS, game, board };
      throttleChallenges(requester);
      const offer = { challenger: requester.person.id, rival, settings, isRated };
      const id = unwrap(await store.challenges.addChallenge(offer, calendar.now()), 400, STATUSES);
      await lobby.notifyPlayers(rival ? [offer.challenger, rival] : [offer.challenger]);
      return { id };
    },
    "GET challenges": ({ requester: { person } }) =>
      person.id ? store.challenges.listChallenges(person.id, calendar.now()) : { incoming: [], outgoing: [] },
    "GET challenges/:id": async ({ requester, params }) =>
      found(await store.challenges.findChallenge(params.id, requester.person.id, calendar.now()), "no-such-challenge"),
    "POST challenges/:id/accept": async ({ requester, params: { id } }) => {
      const claimed = await store.challenges.claimChallenge(id, requester.person.id, calendar.now());
      const { challenge, challenger } = unwrap(claimed, 400, STATUSES);
      if (challenge.code) return { code: challenge.code };

      const options = await roomFor(challenge.settings, challenge.rated, requester);
      const opened = await admission.openRoom(requester, { ...options, reserved: [challenger, requester.person] });
      const code = found(await store.challenges.markAccepted(id, opened.code, calendar.now()), "no-such-challenge");
      await lobby.notifyPlayers([challenger.id, requester.person.id]);
      return { code };
    },
    "DELETE challenges/:id": async ({ requester: { person }, params }) => {
      if (person.id)
        await lobby.notifyPlayers(await store.challenges.dropChallenge(params.id, person.id, calendar.now()));
    },
    "GET me/blocks": ({ requester: { person } }) => (person.id ? store.blocks.listBlocked(person.id) : []),
    "PUT players/:id/block": async ({ requester: { person }, params }) => {
      const refusal = await store.blocks.block(person.id, params.id);
      if (refusal) throw new Refused(STATUSES[refusal] ?? 409, refusal);
      // A notification costs its page two requests, so nobody may cause one at will.
      if (await store.challenges.deletePendingBetween(person.id, params.id))
        await lobby.notifyPlayers([person.id, params.id]);
    },
    "DELETE players/:id/block": ({ requester, params }) => store.blocks.unblock(requester.person.id, params.id),
  };
}
