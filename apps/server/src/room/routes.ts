import { dealerOf } from "@tilerace/engine";
import { changeSettings, changeWithDeck, type RoomSettings, type SettingsChange } from "@tilerace/protocol";
import { refuseOutsider } from "../auth/outsiders.ts";
import type { Requester, TokenHolder } from "../auth/requester.ts";
import { asTypedName, ownPupilsAmong } from "../classes/own-pupils.ts";
import { loadDeck } from "../decks/routes.ts";
import type { Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { handFor } from "../race/deal.ts";
import { secret } from "../secrets.ts";
import type { FoundRoom } from "./directory.ts";
import type { RoomOptions } from "./state.ts";

const settingsOf = (wanted: SettingsChange): RoomSettings => unwrap(changeSettings(undefined, wanted), 400);

export function roomRoutes(services: Services): Handlers<"rooms"> {
  const { store, directory, admission, ignoreFailure } = services;
  return {
    "POST rooms": async ({ requester, body: { settings: wanted = {}, bot } }) => {
      const prepared = await prepareRoom(wanted, requester, services);
      return admission.openRoom(requester, { kind: "friends", founder: requester.person, ...prepared, bot });
    },
    "POST rooms/:code/join": async ({ requester, params, body: { name, avatar, watch = false, canAskName } }) => {
      const { person, storedProfile, isBotAccount } = requester;
      const profile = { name: storedProfile?.name ?? name, avatar: storedProfile?.avatar ?? avatar };
      const isPupil = requester.pupil !== undefined;
      const guest = { person, ...profile, isBotAccount, isPupil, watch, canAskName: canAskName && !isPupil };
      return admission.reserveSeat(requester, await findRoom(params.code, requester, services), guest);
    },
    "GET rooms/:code/typed-names": async ({ requester, params }) => {
      const room = await findRoom(params.code, requester, services);
      if (!(await room.membershipOf(requester.person)).isHost) throw new Refused(403, "not-host");
      const occupants = await room.occupants();
      const nameOf = await ownPupilsAmong(services, requester, occupants);
      return Object.fromEntries(
        occupants.flatMap(({ id, person, name, typedName }) => {
          const registerName = nameOf(person);
          const typed = registerName ? asTypedName(registerName, name) : typedName;
          return typed ? [[id, typed]] : [];
        }),
      );
    },
    "GET watch": async () => {
      const [listed, replays = []] = await Promise.all([
        directory.listed(),
        ignoreFailure(store.replays.recentReplays(services.calendar.now())),
      ]);
      return {
        rooms: listed.filter(({ format }) => !format),
        tournaments: listed.filter(({ format }) => format),
        replays,
      };
    },
  };
}

/** A new room's whole settings and, if it has a deck, its first hand. */
export async function prepareRoom(
  wanted: SettingsChange,
  requester: TokenHolder,
  services: Services,
): Promise<Pick<RoomOptions, "settings" | "nextHand">> {
  const deckId = settingsOf(wanted).board.deck;
  const deck = deckId === undefined ? undefined : await loadDeck(deckId, requester, services);
  const settings = settingsOf(deck ? changeWithDeck(undefined, wanted, deck) : wanted);
  if (settings.listed && !services.site.current.publicRooms) throw new Refused(403, "public-rooms-off");
  return { settings, nextHand: deck && handFor(settings, dealerOf(deck), secret()) };
}

/** A wrong code counts as a guess. A member finds their room even if someone at their address has been guessing. */
export async function findRoom(
  code: string,
  requester: Pick<Requester, "address" | "key" | "person">,
  { directory, guesses, store }: Services,
): Promise<FoundRoom> {
  const room = await directory.find(code);
  const isTournament = !room && (await directory.findTournament(code)) !== undefined;
  if (!guesses.allow(requester, code, room !== undefined || isTournament)) {
    const membership = requester.person && (await room?.membershipOf(requester.person));
    if (!membership?.isMember) throw new Refused(429, "too-many-guesses");
  }
  const { person } = requester;
  if (room?.isForClass && (!person || (await room.membershipOf(person)).isOutsider))
    return refuseOutsider(store, person);
  return found(room, isTournament ? "is-tournament" : "no-such-room");
}
