import type { ChatLine, Clock, Emote, MessageRefusal } from "@tilerace/protocol";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import type { Peer, Wire } from "./wire.ts";

const LINES_KEPT = 30;
/** A page keeps its lines through a restart and passes over ids that it has seen, so each restart skips well ahead. */
const IDS_PER_RESTART = 1e9;

/** A room's talk. It is kept in memory, for newcomers, and goes with the room or its process. */
export class Chat {
  readonly #roster: Roster;
  readonly #clock: Clock;
  readonly #wire: Wire;
  #lines: ChatLine[] = [];
  #lastId: number;

  constructor(roster: Roster, clock: Clock, wire: Wire, restarts: number) {
    this.#lastId = restarts * IDS_PER_RESTART;
    this.#roster = roster;
    this.#clock = clock;
    this.#wire = wire;
  }

  catchUp(peer: Peer): void {
    if (this.#lines.length > 0) this.#wire.send({ type: "chat", lines: this.#lines }, [peer]);
  }

  say(member: Member, text: string): MessageRefusal | undefined {
    const refusal = this.#silenced(member, "chat");
    if (refusal) return refusal;

    const line = { id: ++this.#lastId, member: member.id, name: member.name, text };
    this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    this.#wire.send({ type: "chat", lines: [line] }, this.#roster.peers);
    return undefined;
  }

  emote(member: Member, emote: Emote): MessageRefusal | undefined {
    const refusal = this.#silenced(member, "emote");
    if (!refusal) this.#wire.send({ type: "emoted", member: member.id, name: member.name, emote }, this.#roster.peers);
    return refusal;
  }

  #silenced(member: Member, kind: "chat" | "emote"): MessageRefusal | undefined {
    if (this.#roster.muted.has(member.player)) return "muted";
    return member.allowances[kind].spend(this.#clock.now()) ? undefined : "too-fast";
  }
}
