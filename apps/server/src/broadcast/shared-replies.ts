import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import { ReadyReply } from "../http/handler.ts";
import type { LiveSettings } from "../site/live-settings.ts";
import type { Part } from "./broadcaster.ts";

/** Every viewer has asked for a piece by then. */
const KEEP_TIME: Millis = 3000;
/** Seconds in a cache. Names and chat must soon be gone from it, as their owner may have deleted them. */
const MAX_AGE: Record<Part, number> = { pieces: 30, snapshots: 30, notes: 5, chat: 5 };

/** The replies that are the same for every viewer. Each is fetched from its room once, whichever process has that. */
export class SharedReplies {
  readonly #clock: Clock;
  readonly #site: LiveSettings;
  /** By path, after `broadcasts/`. Only a success is kept. */
  readonly #replies = new Map<string, Promise<ReadyReply | undefined>>();

  constructor(clock: Clock, site: LiveSettings) {
    this.#clock = clock;
    this.#site = site;
    // A reply that is kept says whether a shared cache may have it.
    site.onChange(() => this.#replies.clear());
  }

  /** The reply, if it has been fetched or is being fetched. */
  find(path: string): Promise<ReadyReply | undefined> | undefined {
    return this.#replies.get(path);
  }

  get(code: string, part: Part, id: string, read: () => Promise<string | undefined>): Promise<ReadyReply | undefined> {
    const path = `${code}/${part}/${id}`;
    const known = this.find(path);
    if (known) return known;

    const reply = read().then((json) => (json === undefined ? undefined : this.#replyWith(part, json)));
    const forget = (): void => void this.#replies.delete(path);
    this.#replies.set(path, reply);
    reply.then((success) => (success ? this.#clock.after(KEEP_TIME, forget) : forget()), forget);
    return reply;
  }

  #replyWith(part: Part, json: string): ReadyReply {
    const body = Buffer.from(json);
    const headers = {
      "Cache-Control": `${this.#site.isPrivate ? "private" : "public"}, max-age=${MAX_AGE[part]}`,
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": body.length,
      "X-Content-Type-Options": "nosniff",
    };
    return new ReadyReply(headers, body);
  }
}
