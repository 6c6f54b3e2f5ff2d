import { CHAT_RATE, COMMAND_RATE, EMOTE_RATE, MESSAGE_RATE, type MemberView } from "@tilerace/protocol";
import { Allowance } from "./allowance.ts";
import { RoundTrip } from "./round-trip.ts";
import type { Peer } from "./wire.ts";

/** Someone at the door. `player` is who they are on this server, whatever the socket. */
export interface Guest {
  player: string;
  name: string;
  watch: boolean;
}

/** A person or a bot in a room. A member outlives its socket. */
export interface Member extends Omit<MemberView, "connected" | "muted"> {
  /** Empty for a bot. */
  readonly player: string;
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

export function isPresent(member: Member): boolean {
  return member.bot !== "" || member.peer !== undefined;
}

export function viewOf(member: Member, muted: boolean): MemberView {
  const { id, name, role, colour, bot, ready, watchingOnly, team, headStartSeconds, wins } = member;
  const connected = isPresent(member);
  return { id, name, role, colour, bot, connected, ready, muted, watchingOnly, team, headStartSeconds, wins };
}
