import type { LiveRace } from "@tilerace/client";
import { isNameHidden } from "../hidden-names.ts";
import type { Room } from "../use-room.ts";

/** The address of another racer's profile, once the race is saved. A ghost's name may be one that a room handed out. */
export function profileOf(room: Room, view: LiveRace, seat: number): string | undefined {
  const { member, ghost, name } = view.card.entrants[seat]!;
  const player = view.saved?.seats[seat]?.player;
  return player && name && seat !== view.seat && !ghost && !isNameHidden(room, member) ? `player/${player}` : undefined;
}
