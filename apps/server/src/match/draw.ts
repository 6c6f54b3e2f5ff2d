import { setUp, type Race, type Setup } from "@tilerace/engine";
import { seatsFor, type RaceCard, type RoomKind, type RoomSettings } from "@tilerace/protocol";
import type { Member } from "./member.ts";
import type { RaceStart } from "../competition/record.ts";
import type { Deal } from "../race/deal.ts";

/** A race that is ready to run. */
export interface Draw extends Omit<Deal, "board"> {
  card: RaceCard;
  setup: Setup;
  /** The room was listed when the race began. */
  isPublic: boolean;
  /** By seat. */
  members: Member[];
}

export function drawRace(settings: RoomSettings, members: Member[], { board, ...origin }: Deal, id: string): Draw {
  const entrants = members.map(({ id: member, name, colour, bot, run }) => ({
    member,
    name,
    colour,
    ...(bot && { bot }),
    ...(run && { ghost: true as const }),
  }));
  return {
    ...origin,
    card: { id, board: settings.board, entrants },
    setup: setUp(settings.game, settings.rules, seatsFor(members), board),
    isPublic: settings.listed,
    members,
  };
}

/** The race as the store takes it. */
export function describe(draw: Draw, kind: RoomKind, race: Race): RaceStart {
  const { card, members, seed, isFreshBoard, isPublic, daily } = draw;
  const seats = card.entrants.map(({ colour, bot, ghost }, seat) => {
    const { player, name, run } = members[seat]!;
    return { key: player || undefined, ghostOf: run?.player, name, colour, bot, ghost };
  });
  return { id: card.id, kind, settings: card.board, seed, isFreshBoard, isPublic, daily, seats, race };
}
