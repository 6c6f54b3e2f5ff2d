import type { Game } from "@tilerace/engine";
import type { QueueReply } from "@tilerace/protocol";
import { matchMaker, Room } from "colyseus";
import type { Queue, Ticket } from "../queue/queue.ts";

export const QUEUE_TYPE = "queue";
/** Where the presence keeps the id of the queue that is in use. */
const SIGNPOST = ["tilerace", "queue"] as const;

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

/** The queue, on whichever process has it. */
export class QueueLine {
  #finding: Promise<string> | undefined;
  /** This process's own, once it has needed one. */
  #spare: string | undefined;

  async ask(ticket: Ticket): Promise<QueueReply> {
    return matchMaker.remoteRoomCall<QueueRoom, "ask">(await this.#id(), "ask", [ticket]);
  }

  async leave(key: string, game: Game): Promise<void> {
    await matchMaker.remoteRoomCall<QueueRoom, "withdraw">(await this.#id(), "withdraw", [key, game]);
  }

  #id(): Promise<string> {
    return (this.#finding ??= this.#find().finally(() => (this.#finding = undefined)));
  }

  /** If two processes put theirs up at once, the later stays, and everyone's next ask goes there. */
  async #find(): Promise<string> {
    const posted = await matchMaker.presence.hget(...SIGNPOST);
    if (posted && (await matchMaker.getRoomById(posted))) return posted;

    this.#spare ??= (await matchMaker.handleCreateRoom(QUEUE_TYPE, {})).roomId;
    // This writes its listing again, in case Redis has lost it.
    await matchMaker.getLocalRoomById(this.#spare).setMetadata({});
    await matchMaker.presence.hset(...SIGNPOST, this.#spare);
    return this.#spare;
  }
}
