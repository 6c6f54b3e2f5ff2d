import type { Millis } from "@tilerace/engine";
import {
  Alarm,
  LOBBY_PING_INTERVAL,
  systemClock,
  type LobbyMessage,
  type LobbyStatus,
  type QueueSizes,
} from "@tilerace/protocol";

const SILENCE_TIMEOUT: Millis = 1.5 * LOBBY_PING_INTERVAL;
const FIRST_RETRY_DELAY: Millis = 500;
const MAX_RETRY_DELAY: Millis = 5000;

export interface LobbyListener {
  /** The player's challenges or refunds may have changed. It is also called after each connection. */
  changed(): unknown;
  /** Undefined while there is no connection. */
  queue?(sizes: QueueSizes | undefined): void;
}

/** Keeps a socket to the lobby, and reconnects until it is closed. While it is open, the player is online. */
export class LobbyConnection {
  readonly #address: string;
  readonly #listener: LobbyListener;
  /** Ends a silence, or the wait after a failure. */
  readonly #reconnect = new Alarm(systemClock);
  #status: LobbyStatus;
  #socket: WebSocket | undefined;
  #retryDelay = FIRST_RETRY_DELAY;

  /** `site` is the site's root, with a slash at the end. */
  constructor(site: string, status: LobbyStatus, listener: LobbyListener) {
    this.#address = new URL("api/lobby", site).href.replace(/^http/, "ws");
    this.#status = status;
    this.#listener = listener;
    this.#connect();
  }

  update(status: LobbyStatus): void {
    this.#status = status;
    this.#sendStatus();
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#reconnect.clear();
    socket?.close();
    this.#listener.queue?.(undefined);
  }

  #connect(): void {
    this.close();
    const socket = (this.#socket = new WebSocket(this.#address));
    this.#reconnect.set(SILENCE_TIMEOUT, () => this.#connect());
    socket.onopen = () => this.#sendStatus();
    socket.onmessage = ({ data }) =>
      socket === this.#socket && this.#handle(JSON.parse(data as string) as LobbyMessage);
    socket.onclose = socket.onerror = () => socket === this.#socket && this.#retry();
  }

  #handle(message: LobbyMessage): void {
    this.#retryDelay = FIRST_RETRY_DELAY;
    this.#reconnect.set(SILENCE_TIMEOUT, () => this.#connect());
    if (message.type === "ping") this.#sendStatus();
    else if (message.type === "changed") this.#listener.changed();
    else if (message.type === "queue") this.#listener.queue?.(message.sizes);
  }

  /** The delay varies, so that a restarted server's visitors do not all return at once. */
  #retry(): void {
    this.close();
    this.#reconnect.set(this.#retryDelay * (0.5 + Math.random()), () => this.#connect());
    this.#retryDelay = Math.min(2 * this.#retryDelay, MAX_RETRY_DELAY);
  }

  #sendStatus(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(this.#status));
  }
}
