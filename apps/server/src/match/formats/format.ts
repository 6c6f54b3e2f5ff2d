import type { Millis } from "@tilerace/engine";
import type { Dismissal, Role, RoomKind } from "@tilerace/protocol";
import type { Deal } from "../../race/deal.ts";
import type { Match } from "../match.ts";
import type { Guest, Member } from "../member.ts";

/** All that one kind of room does differently from another. */
export interface Format {
  kind: RoomKind;
  /** Without a host, nothing about the room can be changed. */
  hasHost: boolean;
  /** The room is called off if no race has begun by then. */
  patience?: Millis;
  /** Runs once, before anyone arrives. */
  furnish?(match: Match): void;
  /** What a newcomer may be, or why they may not come in. */
  admit(match: Match, guest: Guest): Role | Dismissal;
  /** Between races: the racers of the next, once it is due. */
  lineUp(match: Match): Member[] | undefined;
  /** Without one, each race's board comes from the room's settings. */
  deal?: Deal;
}
