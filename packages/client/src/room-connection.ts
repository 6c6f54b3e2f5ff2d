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

/** After this much silence, and again at this interval, the client sends a `nudge`. */
const NUDGE_AFTER: Millis = 1500;
/** After this long without the server, play stops. */
export const OFFLINE_AFTER: Millis = 5000;
/** After this much silence, the socket is replaced, even if it claims to be open. */
const RECONNECT_AFTER: Millis = 8000;
/** Needed because a frozen server neither accepts a socket nor refuses it. */
const CONNECT_TIMEOUT: Millis = 15_000;
const RETRY_DELAYS: Millis[] = [0, 250, 500, 1000, 2000];

/** "offline" still keeps trying. The other failures are final. */
export type ConnectionStatus = "connecting" | "online" | "left" | "other-version" | ApiFailure | Dismissal;

const RETRYABLE: ConnectionStatus[] = [
  "connecting",
  "online",
  "offline",
  "server-error",
  "room-moving",
  "database-down",
  "server-busy",
  "too-fast",
];
/** These end a first join. A player who has already joined retries until they pass. */
const RETRYABLE_ONCE_JOINED: ConnectionStatus[] = ["too-many-guesses", "too-many-connections", "server-full"];

export interface ConnectionListener {
  opened(): void;
  message(message: ServerMessage): void;
  view(view: RoomView): void;
  status(): void;
}

/** Keeps a connection to one room. It detects silence, and reconnects until it is closed or refused. */
export class RoomConnection {
  status: ConnectionStatus = "connecting";

  readonly #openTransport: OpenTransport;
  readonly #clock: Clock;
  readonly #listener: ConnectionListener;
  readonly #silenceAlarm: Alarm;
  readonly #retryAlarm: Alarm;
  #transport: Transport | undefined;
  #lastMessageAt: Millis;
  #failures = 0;
  #lastAttempt = 0;
  /** Attempts that timed out but may still connect. The server would take one for a second tab. */
  readonly #abandonedAttempts = new Set<number>();
  #hasJoined = false;

  constructor(openTransport: OpenTransport, clock: Clock, listener: ConnectionListener) {
    this.#openTransport = openTransport;
    this.#clock = clock;
    this.#listener = listener;
    this.#silenceAlarm = new Alarm(clock);
    this.#retryAlarm = new Alarm(clock);
    this.#lastMessageAt = clock.now();
  }

  open(): void {
    this.#connect();
    this.#checkSilence();
  }

  /** Drops the message if there is no socket. `Player` resends whatever must arrive. */
  send(message: ClientMessage): void {
    this.#transport?.send(message);
  }

  close(onPurpose: boolean): void {
    this.#end("left", onPurpose);
  }

  /** Replaces the socket with a new one, which begins with a snapshot. */
  reconnect(): void {
    this.#lastAttempt++;
    this.#transport?.close(false);
    this.#scheduleRetry();
  }

  get #isOver(): boolean {
    return !RETRYABLE.includes(this.status);
  }

  #connect(): void {
    const attempt = ++this.#lastAttempt;
    const isStale = (): boolean => this.#isOver || attempt !== this.#lastAttempt;
    this.#retryAlarm.set(CONNECT_TIMEOUT, () => {
      this.#abandonedAttempts.add(attempt);
      this.#connect();
    });
    this.#openTransport({
      opened: (transport) => {
        if (isStale()) return transport.close(false);
        this.#retryAlarm.clear();
        this.#transport = transport;
        this.#lastMessageAt = this.#clock.now();
        this.#listener.opened();
      },
      message: (message) => isStale() || this.#handleMessage(message),
      view: (view) => isStale() || this.#listener.view(view),
      closed: () => isStale() || this.#handleClose(),
    }).catch((error: unknown) => {
      this.#abandonedAttempts.delete(attempt);
      if (isStale()) return;
      if (error instanceof ApiError && !this.#isRetryable(error.reason)) this.#end(error.reason, false);
      else this.#scheduleRetry();
    });
  }

  #isRetryable(reason: ConnectionStatus): boolean {
    return RETRYABLE.includes(reason) || (this.#hasJoined && RETRYABLE_ONCE_JOINED.includes(reason));
  }

  /** Counts the silence from the close, so that after a crash every racer plays on for equally long. */
  #handleClose(): void {
    if (this.#transport && this.status === "online") this.#lastMessageAt = this.#clock.now();
    this.#scheduleRetry();
  }

  #handleMessage(message: ServerMessage): void {
    if (this.#isOver) return;
    const [abandoned] = this.#abandonedAttempts;
    if (message.type === "dismissed" && message.reason === "replaced" && abandoned !== undefined) {
      this.#abandonedAttempts.delete(abandoned);
      return this.reconnect();
    }
    if (message.type === "dismissed") return this.#end(message.reason, false);
    if (message.type === "welcome" && message.version !== PROTOCOL_VERSION) return this.#end("other-version", false);

    this.#hasJoined = true;
    this.#lastMessageAt = this.#clock.now();
    this.#failures = 0;
    this.#listener.message(message);
    this.#setStatus("online");
  }

  #scheduleRetry(): void {
    this.#transport = undefined;
    if (this.#isOver) return;
    this.#retryAlarm.set(RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)]!, () => this.#connect());
  }

  /** Counts from the first unanswered nudge, so that a page that was frozen does not go offline as it wakes. */
  #checkSilence(unansweredSince?: Millis): void {
    const now = this.#clock.now();
    const silence = now - this.#lastMessageAt;
    if (silence < NUDGE_AFTER) return this.#silenceAlarm.set(NUDGE_AFTER - silence, () => this.#checkSilence());

    const since = unansweredSince !== undefined && unansweredSince > this.#lastMessageAt ? unansweredSince : now;
    const waited = NUDGE_AFTER + now - since;
    if (waited >= OFFLINE_AFTER) this.#setStatus("offline");
    if (waited >= RECONNECT_AFTER && this.#transport) this.reconnect();
    this.send({ type: "nudge" });
    this.#silenceAlarm.set(waited < OFFLINE_AFTER ? Math.min(NUDGE_AFTER, OFFLINE_AFTER - waited) : NUDGE_AFTER, () =>
      this.#checkSilence(since),
    );
  }

  #end(status: ConnectionStatus, onPurpose: boolean): void {
    if (this.#isOver) return;
    this.#silenceAlarm.clear();
    this.#retryAlarm.clear();
    this.#transport?.close(onPurpose);
    this.#transport = undefined;
    this.#setStatus(status);
  }

  #setStatus(status: ConnectionStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.#listener.status();
  }
}
