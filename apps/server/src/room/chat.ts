import { CHAT_LINES_KEPT, type ChatLine, type ServerMessage } from "@tilerace/protocol";
import type { Member } from "./state.ts";

const LINES_SHOWN = 30;
/** A page keeps its lines through a restart and passes over ids that it has seen, so each restart skips well ahead. */
const IDS_PER_RESTART = 1e9;

/** A room's talk. It is no part of the room's state, as it must never reach the disk. */
export class Chat {
  #lines: ChatLine[] = [];
  #lastId: number;

  constructor(restarts: number) {
    this.#lastId = restarts * IDS_PER_RESTART;
  }

  /** What a newcomer is shown. */
  history(): ServerMessage[] {
    return this.#lines.length > 0 ? [{ type: "chat", lines: this.#lines.slice(-LINES_SHOWN) }] : [];
  }

  say({ id, name }: Member, text: string): ServerMessage {
    const line = { id: ++this.#lastId, member: id, name, text };
    this.#lines = [...this.#lines, line].slice(-CHAT_LINES_KEPT);
    return { type: "chat", lines: [line] };
  }

  lineWith(id: number): ChatLine | undefined {
    return this.#lines.find((line) => line.id === id);
  }

  erase({ id }: Member): void {
    this.#lines = this.#lines.filter((line) => line.member !== id);
  }
}
