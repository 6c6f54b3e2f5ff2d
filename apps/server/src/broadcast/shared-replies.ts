import type { IncomingMessage, ServerResponse } from "node:http";
import type { Millis } from "@tilerace/engine";
import type { Clock } from "@tilerace/protocol";
import { ReadyReply } from "../http/handler.ts";
import { nextTurn } from "../limits/turns.ts";
import type { Settings } from "../settings.ts";
import type { Part } from "./broadcaster.ts";

/** Every viewer has asked for a piece by then. */
const KEEP_TIME: Millis = 3000;
/** Seconds in a cache. Names and chat must soon be gone from it, as their owner may have deleted them. */
const MAX_AGE: Record<Part, number> = { pieces: 30, snapshots: 30, notes: 5, chat: 5 };

/** The replies that are the same for every viewer. Each is fetched from its room once, whichever process has that. */
export class SharedReplies {
  readonly #clock: Clock;
  readonly #isPrivate: boolean;
  readonly #prefixes: string[];
  readonly #pending = new Map<string, Promise<ReadyReply | undefined>>();
  readonly #ready = new Map<string, ReadyReply>();

  constructor(clock: Clock, { accessCode, basePath }: Settings) {
    this.#clock = clock;
    this.#isPrivate = accessCode !== undefined;
    this.#prefixes = [`${basePath}/api/broadcasts/`, "/api/broadcasts/"];
  }

  async get(
    code: string,
    part: Part,
    id: string,
    read: () => Promise<string | undefined>,
  ): Promise<ReadyReply | undefined> {
    const path = `${code}/${part}/${id}`;
    const known = this.#ready.get(path) ?? this.#pending.get(path);
    if (known) return known;

    const pending = read().then((json) => (json === undefined ? undefined : this.#keep(path, part, json)));
    this.#pending.set(path, pending);
    return pending.finally(() => this.#pending.delete(path));
  }

  /**
   * Answers from memory if it can, without Express, so that a crowd with no proxy costs little. A private server's
   * requests need the route's check of the access code, and pipelined ones their limit.
   */
  answer({ method, url = "" }: IncomingMessage, response: ServerResponse): boolean {
    if (this.#isPrivate || method !== "GET" || !response.socket) return false;
    const prefix = this.#prefixes.find((each) => url.startsWith(each));
    const reply = prefix && this.#ready.get(url.slice(prefix.length));
    // Hundreds of requests can be read together, and writing to a socket is most of the cost of each.
    if (reply) void nextTurn().then(() => response.writeHead(200, reply.headers).end(reply.body));
    return Boolean(reply);
  }

  #keep(path: string, part: Part, json: string): ReadyReply {
    const body = Buffer.from(json);
    const headers = {
      "Cache-Control": `${this.#isPrivate ? "private" : "public"}, max-age=${MAX_AGE[part]}`,
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": body.length,
      "X-Content-Type-Options": "nosniff",
    };
    const reply = new ReadyReply(headers, body);
    this.#ready.set(path, reply);
    this.#clock.after(KEEP_TIME, () => this.#ready.delete(path));
    return reply;
  }
}
