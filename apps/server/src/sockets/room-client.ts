import { matchMaker } from "colyseus";
import { Openers, type OpenersParts } from "../journal/openers.ts";
import { RoomLimiter } from "../limits/room-limiter.ts";
import { nextTurn } from "../limits/turns.ts";
import type { Settings } from "../settings.ts";
import type { RoomClient } from "../tournament/heat-rooms.ts";
import { remoteRoom, createRoom, findListing, roomMoving, type Reachability } from "./calls.ts";
import { RACE_TYPE, type RaceRoom } from "./race-room.ts";

export function countRooms(
  limits: Settings["limits"],
  parts: Omit<OpenersParts, "stillOpen">,
  reachability: Reachability,
  classTournaments: ReadonlySet<string>,
): RoomLimiter {
  async function stillOpen(codes: string[]): Promise<Set<string>> {
    if (!reachability.isReachable()) throw roomMoving();
    return new Set((await matchMaker.findRoomsByIds(codes)).keys());
  }
  const openers = new Openers({ ...parts, stillOpen });
  return new RoomLimiter(limits, {
    clock: parts.clock,
    openers,
    stillOpen,
    total: () => matchMaker.stats.local.roomCount - classTournaments.size,
    totalForClasses: () => classTournaments.size,
  });
}

/** How a tournament calls its heats' rooms. A heat waits while the limits allow no new room. */
export function roomClientFor(reachability: Reachability, rooms: RoomLimiter, tournament: string): RoomClient {
  // While the database is down, no room can be restored.
  const isExpected: Reachability["isExpected"] = (code) => reachability.isExpected(code).catch(() => false);
  return {
    async sync(code, orders) {
      const listing = await findListing(code, { ...reachability, isExpected });
      if (!listing) return "missing";
      const answer = listing.name === RACE_TYPE ? await remoteRoom<RaceRoom>(code)("syncHeat", orders) : "foreign";
      if (answer === "closing") throw roomMoving();
      return answer;
    },
    async open(code, options) {
      // Dealing takes time, and an arena opens hundreds at once.
      await nextTurn();
      const opener = await rooms.heatOpenerFor(tournament);
      await rooms.forgetClosed(opener);
      if (!reachability.isReachable() || rooms.refusalFor(opener)) throw roomMoving();
      await rooms.count(opener, () => createRoom(RACE_TYPE, code, options()).then(() => ({ code })));
    },
    async air(code, heat, known) {
      const listing = reachability.isReachable() ? await matchMaker.getRoomById(code) : undefined;
      return listing?.name === RACE_TYPE ? remoteRoom<RaceRoom>(code)("air", heat, known) : undefined;
    },
    async release(code, heat, why) {
      if (!reachability.isReachable()) throw roomMoving();
      const listing = await matchMaker.getRoomById(code);
      if (listing?.name === RACE_TYPE) await remoteRoom<RaceRoom>(code)("release", heat, why);
    },
  };
}
