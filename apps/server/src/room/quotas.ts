import { DECK_RATE, MAX_BOTS_IN_PROCESS, MESSAGE_RATE, MAX_BOTS_PER_PLAYER } from "@tilerace/protocol";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { isSamePerson } from "../person.ts";
import { phaseOf, racersIn, type Room } from "./state.ts";

/** Limits on each player across all the rooms of a process. Bots' plans and races' logs use the most memory. */
export class PlayerQuotas {
  /** By a player's key. */
  readonly actions = new RateLimiters(MESSAGE_RATE);
  readonly deckReads = new RateLimiters(DECK_RATE);
  readonly rooms = new Set<{ readonly room: Room }>();

  /** Bots count against whoever opened their room. */
  allowsBotIn(asking: Room): boolean {
    let [all, founders] = [0, 0];
    for (const { room } of this.rooms) {
      const bots = botsIn(room);
      all += bots;
      if (asking.founder && isSamePerson(room.founder, asking.founder)) founders += bots;
    }
    return founders < MAX_BOTS_PER_PLAYER && (all < MAX_BOTS_IN_PROCESS || botsIn(asking) === 0);
  }
}

/** A bot that is removed from a race still counts, as its plan stays in memory until the race ends. */
function botsIn(room: Room): number {
  const racing = phaseOf(room) === "waiting" ? [] : room.race!.seats;
  return Math.max(...[racing, racersIn(room)].map((racers) => racers.filter((racer) => racer.bot).length));
}
