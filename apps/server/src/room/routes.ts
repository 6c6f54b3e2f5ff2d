import { dealerOf } from "@tilerace/engine";
import {
  changeSettings,
  changeWithDeck,
  deckIn,
  JoinRequest,
  OpenRoomRequest,
  type RoomSettings,
  type SettingsChange,
} from "@tilerace/protocol";
import { Router, type Request } from "express";
import { addressOf } from "../limits/address.ts";
import type { RequestSource } from "../limits/share.ts";
import type { Person } from "../person.ts";
import { handFor } from "../race/deal.ts";
import type { FoundRoom } from "./directory.ts";
import type { RoomOptions } from "./state.ts";
import { secret } from "../secrets.ts";
import { loadDeck } from "../decks/routes.ts";
import { identify } from "../auth/requester.ts";
import { askerOf, bodyOf, codeOf } from "../http/input.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";

export function roomRoutes(services: Services): Router {
  return Router()
    .post("/rooms", async (request, response) => {
      const { person: founder } = await identify(request, services);
      const { settings: wanted = {}, bot } = bodyOf(request, OpenRoomRequest);
      const race = await raceFor(request, wanted, services);
      if (race.settings.listed && !services.settings.publicRooms) throw new Refused(403, "public-rooms-off");

      response.status(201).json(await services.admission.openRoom(request, { kind: "friends", founder, ...race, bot }));
    })
    .post("/rooms/:code/join", async (request, response) => {
      const { person, name: newest, avatar: newestAvatar } = await identify(request, services);
      const { name, avatar, watch = false } = bodyOf(request, JoinRequest);
      const room = await roomOf(request, services, person, askerOf(request));
      response.json(
        await services.admission.reserveSeat(request, room, {
          person,
          name: newest ?? name,
          avatar: newestAvatar ?? avatar,
          watch,
        }),
      );
    })
    .get("/rooms/:code/typed-names", async (request, response) => {
      const { person } = await identify(request, services);
      const room = await roomOf(request, services, person, askerOf(request));
      if (!(await room.membershipOf(person)).isHost) throw new Refused(403, "not-host");
      const names = (await room.occupants()).flatMap(({ id, typedName }) => (typedName ? [[id, typedName]] : []));
      response.json(Object.fromEntries(names));
    });
}

/** A new room's settings, and its first hand if they name a deck. */
async function raceFor(
  request: Request,
  wanted: SettingsChange,
  services: Services,
): Promise<Pick<RoomOptions, "settings" | "nextHand">> {
  const id = deckIn(settingsOf(wanted).board);
  if (id === undefined) return { settings: settingsOf(wanted) };

  const deck = await loadDeck(request, id, services);
  const settings = settingsOf(changeWithDeck(undefined, wanted, deck));
  return { settings, nextHand: handFor(settings, dealerOf(deck), secret()) };
}

function settingsOf(wanted: SettingsChange): RoomSettings {
  const settings = changeSettings(undefined, wanted);
  if (!settings.ok) throw new Refused(400, settings.reason);
  return settings.value;
}

/**
 * The room whose code is in the path. Its members get back in even if someone at their address has been guessing.
 * `guesser` is whom a wrong code is charged to.
 */
export async function roomOf(
  request: Request,
  { directory, guesses }: Services,
  person?: Person,
  guesser: RequestSource = { address: addressOf(request) },
): Promise<FoundRoom> {
  const code = codeOf(request);
  const room = await directory.find(code);
  const isTournament = !room && (await directory.findTournament(code)) !== undefined;
  if (!guesses.allow(guesser, code, room !== undefined || isTournament)) {
    const membership = person && (await room?.membershipOf(person));
    if (!membership?.isMember) throw new Refused(429, "too-many-guesses");
  }
  if (!room) throw new Refused(404, isTournament ? "is-tournament" : "no-such-room");
  return room;
}
