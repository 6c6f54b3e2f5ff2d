import { conflictInSeats, type SeatsConflict } from "@tilerace/engine";
import { seatsFor, type MemberView, type RoomView } from "@tilerace/protocol";

/** What keeps the next race from starting. */
export type StartBlocker =
  | { for: "seats"; conflict: SeatsConflict }
  | { for: "rival" | "host" }
  | { for: "ready" | "return"; members: MemberView[] };

type Lobby = Pick<RoomView, "members" | "settings" | "host">;

export function racersIn({ members }: Pick<RoomView, "members">): MemberView[] {
  return members.filter((member) => member.role === "racer");
}

export function presentRacersIn(room: Lobby): MemberView[] {
  return racersIn(room).filter((racer) => racer.connected);
}

/** A room of only bots needs a manual start, because bots are always ready and would race for ever. */
export function startsManually(room: Lobby): boolean {
  const present = presentRacersIn(room);
  return room.settings.start === "host" || (present.length > 0 && present.every((racer) => racer.bot));
}

/** Who races, and who is left out, if the host starts now. */
export function lineUpOf(room: Lobby): { racing: MemberView[]; leftOut: MemberView[] } {
  const races = (racer: MemberView): boolean => racer.ready || racer.id === room.host;
  const racers = racersIn(room);
  return { racing: racers.filter(races), leftOut: racers.filter((racer) => !races(racer)) };
}

export function startBlockerOf(room: Lobby): StartBlocker {
  const racers = racersIn(room);
  const conflict = conflictInSeats(room.settings.rules, seatsFor(racers));
  if (conflict) return { for: "seats", conflict };

  if (startsManually(room)) {
    const host = room.members.find((member) => member.id === room.host);
    return host && !host.connected ? { for: "return", members: [host] } : { for: "host" };
  }
  if (racers.length < 2) return { for: "rival" };

  const present = presentRacersIn(room);
  const unready = present.filter((racer) => !racer.ready);
  const away = racers.filter((racer) => !racer.connected);
  // If all who are here are ready and nothing has started, then the race needs someone who is not here.
  const needsAway = away.length > 0 && (unready.length === 0 || present.length < 2);
  return needsAway ? { for: "return", members: away } : { for: "ready", members: unready };
}
