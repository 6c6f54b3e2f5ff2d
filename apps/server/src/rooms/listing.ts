import type { LiveRoom, RoomView } from "@tilerace/protocol";

/** What any process can learn about a room from its Colyseus metadata. It never holds a seed or a board. */
export interface Listing {
  isOnWatchList: boolean;
  room: LiveRoom;
}

export function listingOf(code: string, { kind, phase, settings, members, spectators }: RoomView): Listing {
  const { game, rules, board, listed, locked } = settings;
  const racers = members.filter((member) => member.role === "racer");
  const isOver = kind !== "friends" && phase === "waiting";
  return {
    isOnWatchList: listed && !locked && !isOver && racers.some((racer) => racer.connected && !racer.bot),
    room: {
      code,
      kind,
      game,
      mode: rules.mode,
      size: { width: board.width, height: board.height },
      phase,
      racers: racers.map((racer) => racer.name),
      spectators,
    },
  };
}
