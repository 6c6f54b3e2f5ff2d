import { isPerson, isPresent } from "../member.ts";
import type { Format } from "./format.ts";

/** A host's room. Anyone with its link takes a seat, and it holds race after race. */
export const FRIENDS: Format = {
  kind: "friends",
  hasHost: true,

  admit({ settings, roster, hasFreeSeat }, guest) {
    if (settings.locked && roster.host && roster.host.player !== guest.player) return "locked";
    return hasFreeSeat ? "racer" : "spectator";
  },

  lineUp({ settings, roster }) {
    const present = roster.racers.filter(isPresent);
    // Bots are always ready, and by themselves would race for ever.
    const isDue = present.length >= 2 && present.every((racer) => racer.ready) && present.some(isPerson);
    return settings.start === "ready" && isDue ? roster.racers.filter((racer) => racer.ready) : undefined;
  },
};
