import type { Duplex } from "node:stream";
import {
  FLOOD_BYTES_PER_FRAME,
  FLOOD_RATE,
  HEARTBEAT,
  MOST_BACKLOG_BYTES,
  MOST_SILENT_BEATS,
  systemClock,
} from "@tilerace/protocol";
import { Protocol } from "colyseus";
import { WebSocket } from "ws";
import { Allowance } from "../limits/allowance.ts";

const POLICY_VIOLATION = 1008;
/** A whole binary message of up to this length is framed by two bytes: this code, and the length (RFC 6455, 5.2). */
const WHOLE_BINARY = 0x82;
const LONGEST_SHORT_MESSAGE = 125;

/** A socket that is cut when it floods, falls behind, goes silent or never joins. To its room, that is a lost signal. */
export class GuardedSocket extends WebSocket {
  readonly #frames = new Allowance(FLOOD_RATE);
  #tcp!: Duplex;
  #hasJoined = false;
  #silentBeats = 0;

  /** Each socket has its own beat, so that thousands are never pinged in one go. */
  guard(tcp: Duplex): void {
    this.#tcp = tcp;
    const heartbeat = setInterval(() => this.#beat(), HEARTBEAT);
    this.once("close", () => clearInterval(heartbeat));
    const hear = (frame: Buffer): void => this.#hear(frame);
    this.on("ping", hear).on("pong", hear);
    this.on("message", (frame: Buffer) => {
      this.#hasJoined ||= frame[0] === Protocol.JOIN_ROOM;
      this.#hear(frame);
    });
    // A broken frame closes the socket with a code that says why. Colyseus would also print a stack for each.
    this.removeAllListeners("error").on("error", () => {});
  }

  /** Colyseus sends nothing but bytes. Moves are short, and one plain write costs less than the two that ws joins. */
  override send(bytes: Uint8Array, options: object = {}, sent?: (error?: Error) => void): void {
    if (this.#tcp.writableLength > MOST_BACKLOG_BYTES) return this.terminate();
    if (bytes.length > LONGEST_SHORT_MESSAGE || this.readyState !== this.OPEN || sent) {
      return super.send(bytes, options, sent);
    }

    const frame = Buffer.allocUnsafe(2 + bytes.length);
    frame[0] = WHOLE_BINARY;
    frame[1] = bytes.length;
    frame.set(bytes, 2);
    this.#tcp.write(frame);
  }

  #hear(frame: Buffer): void {
    if (this.#hasJoined) this.#silentBeats = 0;
    const cost = Math.max(1, frame.length / FLOOD_BYTES_PER_FRAME);
    if (!this.#frames.spend(systemClock.now(), cost)) this.#cut("too-fast");
  }

  /** Only a quiet socket is pinged. A racer's moves are sign enough. */
  #beat(): void {
    if (this.#silentBeats >= MOST_SILENT_BEATS) this.#cut(this.#hasJoined ? "silent" : "never-joined");
    else if (this.#silentBeats++ > 0) this.ping();
  }

  /** Says why, but waits for no answer, and drops the frames that have been read already. */
  #cut(reason: string): void {
    this.removeAllListeners("message");
    this.close(POLICY_VIOLATION, reason);
    this.terminate();
  }
}
