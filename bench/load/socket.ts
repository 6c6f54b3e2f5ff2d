import assert from "node:assert";
import { once } from "node:events";
import { Api } from "@tilerace/client";
import { CHANNEL, type ClientMessage } from "@tilerace/protocol";
import { WebSocket } from "ws";

/** Colyseus's codes for a frame. */
const JOIN_ROOM = 10;
const LEAVE_ROOM = 12;
const BYTES = 17;
const HEADER = String.fromCharCode(BYTES, CHANNEL);

export interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** A minimal client. Thousands of real ones would take the processor from the server. */
export class Socket {
  onJson: (json: string) => void = () => {};
  onFailure: (reason: string) => void = assert.fail;
  readonly joined: Promise<unknown>;
  readonly #socket: WebSocket;

  constructor(root: string, { processId, roomId, sessionId }: Reservation) {
    this.#socket = new WebSocket(`${root}${processId}/${roomId}?sessionId=${sessionId}`);
    this.joined = once(this.#socket, "message");
    this.#socket.on("message", (frame: Buffer) => {
      if (frame[0] === BYTES) this.onJson(frame.toString("utf8", HEADER.length));
      else if (frame[0] === JOIN_ROOM) this.#socket.send(Buffer.of(JOIN_ROOM));
    });
    this.#socket.on("error", (error) => this.onFailure(`A socket broke: ${error.message}`));
    this.#socket.on("close", (code, reason) => this.onFailure(`The server closed a socket: ${code} ${String(reason)}`));
  }

  send(message: ClientMessage): void {
    this.#socket.send(Buffer.from(HEADER + JSON.stringify(message)));
  }

  leave(): void {
    this.onJson = () => {};
    this.#socket.removeAllListeners().on("error", () => {});
    this.#socket.send(Buffer.of(LEAVE_ROOM));
  }
}

export function newGuest(site: string): Api {
  return new Api(site, crypto.randomUUID());
}

export async function enter(api: Api, code: string, watch = false): Promise<Socket> {
  const reservation = await api.request("POST", `rooms/${code}/join`, { name: "Racer", watch });
  return new Socket(`${api.site}socket/`, reservation as Reservation);
}
