import { MAX_CHAT_LINES, type ChatLine, type ServerMessage } from "@tilerace/protocol";
import { isNobody } from "../person.ts";
import type { Member } from "./state.ts";

const LINES_SHOWN = 30;
/** A page keeps its lines across a restart and ignores ids it has seen, so each restart skips far ahead. */
const IDS_PER_RESTART = 1e9;

/** A room's chat. It is kept out of the room's state, because it must never be written to disk. */
export class Chat {
  readonly #broadcast: (message: ServerMessage) => void;
  #lines: ChatLine[] = [];
  #lastId: number;
  /** By member, the id up to which their lines are erased. A page that was away meanwhile is told on its return. */
  readonly #erased: Record<string, number> = {};
  #silenced = new Set<string>();

  constructor(restarts: number, broadcast: (message: ServerMessage) => void) {
    this.#lastId = restarts * IDS_PER_RESTART;
    this.#broadcast = broadcast;
  }

  /** What a newcomer is shown. */
  history(): ServerMessage[] {
    const lines = this.#lines.slice(-LINES_SHOWN);
    if (Object.keys(this.#erased).length > 0) return [{ type: "chat", lines, erased: { ...this.#erased } }];
    return lines.length > 0 ? [{ type: "chat", lines }] : [];
  }

  say({ id, name }: Member, text: string): ServerMessage {
    const line = { id: ++this.#lastId, member: id, name, text };
    this.#lines = [...this.#lines, line].slice(-MAX_CHAT_LINES);
    return { type: "chat", lines: [line] };
  }

  lineWith(id: number): ChatLine | undefined {
    return this.#lines.find((line) => line.id === id);
  }

  /** Erases the lines of whoever has been muted, removed or deleted since it was last called. */
  follow(members: Member[]): void {
    const silenced = members.filter(
      ({ muted, isRemoved, person }) => muted || isRemoved || (person && isNobody(person)),
    );
    for (const member of silenced) if (!this.#silenced.has(member.id)) this.erase(member);
    this.#silenced = new Set(silenced.map(({ id }) => id));
  }

  /** Takes a member's lines off every page too. */
  erase({ id }: Member): void {
    this.#lines = this.#lines.filter((line) => line.member !== id);
    if (this.#lastId === 0) return;
    this.#erased[id] = this.#lastId;
    this.#broadcast({ type: "chat", lines: [], erased: { [id]: this.#lastId } });
  }
}
