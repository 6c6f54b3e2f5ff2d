import type { Game } from "@tilerace/engine";
import type { QueueReply } from "@tilerace/protocol";
import { Room } from "colyseus";
import type { Queue, Ticket } from "../competition/queue.ts";

/** Holds the one queue for quick matches where every process can call it. No socket ever joins it. */
export abstract class QueueRoom extends Room {
  override autoDispose = false;

  protected abstract readonly queue: Queue;

  ask(ticket: Ticket): Promise<QueueReply> {
    return this.queue.ask(ticket);
  }

  withdraw(key: string, game: Game): void {
    this.queue.leave(key, game);
  }
}
