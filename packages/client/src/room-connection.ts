import type { Millis } from "@tilerace/engine";
import {
  Alarm,
  PROTOCOL_VERSION,
  type ClientMessage,
  type Clock,
  type Dismissal,
  type RoomView,
  type ServerMessage,
} from "@tilerace/protocol";
import { ApiError, type ApiFailure } from "./api.ts";
import type { Transport, OpenTransport } from "./transport.ts";

/** A quiet server is asked for a sign of life this often. */
const NUDGE_AFTER: Millis = 1500;
/** After this long without the server, play stops. */
export const OFFLINE_AFTER: Millis = 5000;
/** A socket this quiet is given up, even if it claims to be open. */
const REDIAL_AFTER: Millis = 8000;
/** A process that has frozen neither takes a socket nor refuses it. */
const CONNECT_TIMEOUT: Millis = 15_000;
const RETRY_DELAYS: Millis[] = [0, 250, 500, 1000, 2000];

/** "offline" still keeps trying. The other failures are final. */
export type ConnectionStatus = "connecting" | "online" | "left" | "other-version" | ApiFailure | Dismissal;

const WORTH_RETRYING: ConnectionStatus[] = [
  "connecting",
  "online",
  "offline",
  "server-error",
  "room-moving",
  "database-down",
  "server-busy",
  "too-fast",
];
/** A newcomer is told of these. Someone who has been in waits for them to pass. */
const WORTH_RETRYING_ON_RETURN: ConnectionStatus[] = ["too-many-guesses", "too-many-connections", "server-full"];

export interface ConnectionListener {
  opened(): void;
  message(message: ServerMessage): void;
  view(view: RoomView): void;
  status(): void;
}

/** Keeps a connection to one room: notices silence, and dials again until it is told not to. */
export class RoomConnection {
  status: ConnectionStatus = "connecting";

  readonly #dial: OpenTransport;
  readonly #clock: Clock;
  readonly #listener: ConnectionListener;
  readonly #watch: Alarm;
  readonly #retry: Alarm;
  #connection: Transport | undefined;
  #heardAt: Millis;
  #failures = 0;
  #dials = 0;
  /** Dials that were given up for slow, and may still arrive. The server takes such a one for another tab. */
  readonly #strays = new Set<number>();
  #hasBeenIn = false;

  constructor(dial: OpenTransport, clock: Clock, listener: ConnectionListener) {
    this.#dial = dial;
    this.#clock = clock;
    this.#listener = listener;
    this.#watch = new Alarm(clock);
    this.#retry = new Alarm(clock);
    this.#heardAt = clock.now();
  }

  open(): void {
    this.#connect();
    this.#check();
  }

  /** A message with no connection to carry it is dropped. What must arrive is resent after the next snapshot. */
  send(message: ClientMessage): void {
    this.#connection?.send(message);
  }

  close(onPurpose: boolean): void {
    this.#end("left", onPurpose);
  }

  /** Gives the connection up for a new one, which begins with a snapshot. */
  renew(): void {
    this.#dials++;
    this.#connection?.close(false);
    this.#redial();
  }

  get #isOver(): boolean {
    return !WORTH_RETRYING.includes(this.status);
  }

  #connect(): void {
    const dial = ++this.#dials;
    const isStale = (): boolean => this.#isOver || dial !== this.#dials;
    this.#retry.set(CONNECT_TIMEOUT, () => {
      this.#strays.add(dial);
      this.#connect();
    });
    this.#dial({
      opened: (connection) => {
        if (isStale()) return connection.close(false);
        this.#retry.clear();
        this.#connection = connection;
        this.#heardAt = this.#clock.now();
        this.#listener.opened();
      },
      message: (message) => isStale() || this.#hear(message),
      view: (view) => isStale() || this.#listener.view(view),
      closed: () => isStale() || this.#lose(),
    }).catch((error: unknown) => {
      this.#strays.delete(dial);
      if (isStale()) return;
      if (error instanceof ApiError && !this.#mayPass(error.reason)) this.#end(error.reason, false);
      else this.#redial();
    });
  }

  #mayPass(reason: ConnectionStatus): boolean {
    return WORTH_RETRYING.includes(reason) || (this.#hasBeenIn && WORTH_RETRYING_ON_RETURN.includes(reason));
  }

  /** The silence counts from the loss, so that after a crash every racer plays on for equally long. */
  #lose(): void {
    if (this.#connection && this.status === "online") this.#heardAt = this.#clock.now();
    this.#redial();
  }

  #hear(message: ServerMessage): void {
    if (this.#isOver) return;
    const [stray] = this.#strays;
    if (message.type === "dismissed" && message.reason === "replaced" && stray !== undefined) {
      this.#strays.delete(stray);
      return this.renew();
    }
    if (message.type === "dismissed") return this.#end(message.reason, false);
    if (message.type === "welcome" && message.version !== PROTOCOL_VERSION) return this.#end("other-version", false);

    this.#hasBeenIn = true;
    this.#heardAt = this.#clock.now();
    this.#failures = 0;
    this.#listener.message(message);
    this.#become("online");
  }

  #redial(): void {
    this.#connection = undefined;
    if (this.#isOver) return;
    this.#retry.set(RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)]!, () => this.#connect());
  }

  /** Counts from the first nudge that went unanswered: a page that was frozen has heard nothing, but has not asked. */
  #check(unansweredSince?: Millis): void {
    const now = this.#clock.now();
    const silence = now - this.#heardAt;
    if (silence < NUDGE_AFTER) return this.#watch.set(NUDGE_AFTER - silence, () => this.#check());

    const since = unansweredSince !== undefined && unansweredSince > this.#heardAt ? unansweredSince : now;
    const waited = NUDGE_AFTER + now - since;
    if (waited >= OFFLINE_AFTER) this.#become("offline");
    if (waited >= REDIAL_AFTER && this.#connection) this.renew();
    this.send({ type: "nudge" });
    this.#watch.set(waited < OFFLINE_AFTER ? Math.min(NUDGE_AFTER, OFFLINE_AFTER - waited) : NUDGE_AFTER, () =>
      this.#check(since),
    );
  }

  #end(status: ConnectionStatus, onPurpose: boolean): void {
    if (this.#isOver) return;
    this.#watch.clear();
    this.#retry.clear();
    this.#connection?.close(onPurpose);
    this.#connection = undefined;
    this.#become(status);
  }

  #become(status: ConnectionStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.#listener.status();
  }
}
