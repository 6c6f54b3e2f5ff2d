import { isPresent } from "../member.ts";
import type { Format } from "./format.ts";

/** One race, with its seats kept for these players. It starts when they are all there, and others may watch. */
export function reservedFor(players: string[]): Pick<Format, "hasHost" | "admit" | "lineUp"> {
  return {
    hasHost: false,
    admit: ({ runner }, guest) => (!runner && players.includes(guest.player) ? "racer" : "spectator"),
    lineUp({ runner, roster: { racers } }) {
      const areAllHere = players.every((player) => racers.some((racer) => racer.player === player && isPresent(racer)));
      return !runner && areAllHere ? racers : undefined;
    },
  };
}
