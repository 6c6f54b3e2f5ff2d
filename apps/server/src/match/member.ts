import { CHAT_RATE, COMMAND_RATE, EMOTE_RATE, MESSAGE_RATE, type MemberView } from "@tilerace/protocol";
import { Allowance } from "../limits/allowance.ts";
import type { Run } from "../race/ghost.ts";
import type { Guest } from "../room/directory.ts";
import { RoundTrip } from "./round-trip.ts";
import type { Peer } from "./wire.ts";

export type { Guest };

/** A person, a bot or a ghost in a room. A member outlives its socket. */
export interface Member extends Omit<MemberView, "connected" | "muted" | "ghost"> {
  /** Empty for a bot or a ghost. */
  readonly player: string;
  /** What a ghost repeats. */
  run?: Run;
  peer: Peer | undefined;
  readonly roundTrip: RoundTrip;
  readonly allowances: Record<"message" | "command" | "chat" | "emote", Allowance>;
}

export function newMember(id: string, { player, name, watch }: Guest): Member {
  return {
    id,
    player,
    name,
    watchingOnly: watch,
    role: "spectator",
    colour: 0,
    bot: "",
    ready: false,
    team: 0,
    headStartSeconds: 0,
    wins: 0,
    peer: undefined,
    roundTrip: new RoundTrip(),
    allowances: {
      message: new Allowance(MESSAGE_RATE),
      command: new Allowance(COMMAND_RATE),
      chat: new Allowance(CHAT_RATE),
      emote: new Allowance(EMOTE_RATE),
    },
  };
}

export function isPerson(member: Member): boolean {
  return member.player !== "";
}

export function isPresent(member: Member): boolean {
  return !isPerson(member) || member.peer !== undefined;
}

export function viewOf(member: Member, muted: boolean): MemberView {
  const { id, name, role, colour, bot, ready, watchingOnly, team, headStartSeconds, wins } = member;
  const connected = isPresent(member);
  const ghost = member.run !== undefined;
  return { id, name, role, colour, bot, ghost, connected, ready, muted, watchingOnly, team, headStartSeconds, wins };
}
