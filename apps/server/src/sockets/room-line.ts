import { matchMaker } from "colyseus";
import { nextTurn } from "../limits/turns.ts";
import type { RoomLine } from "../tournament/heat-rooms.ts";
import { callerOf, createRoom, listingWith, moving, type Reach } from "./calls.ts";
import { RACE_TYPE, type RaceRoom } from "./race-room.ts";

/** A tournament's way to its rooms. A process that has `mostRooms` opens no more, and the heat waits. */
export function roomLine(reach: Reach, mostRooms: number): RoomLine {
  // While the database is down, nobody can say whether a room is on its way back, and none can come back.
  const isExpected: Reach["isExpected"] = (code) => reach.isExpected(code).catch(() => false);
  return {
    async visit(code, orders) {
      const listing = await listingWith(code, { ...reach, isExpected });
      if (!listing) return "missing";
      const answer = listing.name === RACE_TYPE ? await callerOf<RaceRoom>(code)("visit", orders) : "foreign";
      if (answer === "going") throw moving();
      return answer;
    },
    async open(code, options) {
      // Dealing takes time, and an arena opens hundreds at once.
      await nextTurn();
      if (!reach.isReachable() || matchMaker.stats.local.roomCount >= mostRooms) throw moving();
      await createRoom(RACE_TYPE, code, options());
    },
    async release(code, heat, why) {
      if (!reach.isReachable()) throw moving();
      const listing = await matchMaker.getRoomById(code);
      if (listing?.name === RACE_TYPE) await callerOf<RaceRoom>(code)("release", heat, why);
    },
  };
}
