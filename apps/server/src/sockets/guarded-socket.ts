import { randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
import type { Millis } from "@tilerace/engine";
import {
  CHANNEL,
  FLOOD_BYTES_PER_FRAME,
  FLOOD_RATE,
  SOCKET_PING_INTERVAL,
  MAX_BACKLOG_BYTES,
  MAX_MISSED_PINGS,
  systemClock,
  type ServerMessage,
} from "@tilerace/protocol";
import { Protocol } from "colyseus";
import { WebSocket } from "ws";
import { RateLimiter } from "../limits/rate-limiter.ts";
import type { WriteBatch } from "./write-batch.ts";

const POLICY_VIOLATION = 1008;
/** How Colyseus's client marks a message of bytes on our channel. */
const HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL]);

export function frameOf(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const frame = Buffer.allocUnsafe(HEADER.length + Buffer.byteLength(json));
  frame.set(HEADER);
  frame.write(json, HEADER.length);
  return frame;
}

/** A socket that is cut when it floods, falls behind, goes silent or never joins. To its room, that is a lost signal. */
export class GuardedSocket extends WebSocket {
  /** A frame that is not on the channel arrives as empty text, which no parser accepts. */
  onJson: ((json: string) => void) | undefined;

  readonly #frames = new RateLimiter(FLOOD_RATE);
  #stream!: Writable;
  #batch!: WriteBatch;
  #hasJoined = false;
  #isCut = false;
  #silentBeats = 0;
  #timing: { mark: Buffer; sentAt: Millis; timed: (roundTrip: Millis) => void } | undefined;

  /** Comes before Colyseus has the socket, as it may write at once. */
  batchWrites(stream: Writable, batch: WriteBatch): void {
    this.#stream = stream;
    this.#batch = batch;
  }

  /** Each socket has its own beat, so that thousands are never pinged in one go. */
  guard(onError: (error: Error) => void): void {
    const heartbeat = setInterval(() => this.#beat(), SOCKET_PING_INTERVAL);
    this.once("close", () => clearInterval(heartbeat));
    this.on("ping", (frame) => this.#hear(frame)).on("pong", (frame) => this.#hearPong(frame));
    // A broken frame closes the socket with a code that says why. Colyseus would also print a stack for each.
    this.removeAllListeners("error").on("error", onError);
  }

  /**
   * Colyseus's decoders trust the lengths inside a frame and run outside its error handler, so it is given nothing but
   * the frames that join and leave.
   */
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== "message") return super.emit(event, ...args);

    const frame = args[0] as Buffer;
    this.#hasJoined ||= frame[0] === Protocol.JOIN_ROOM;
    this.#hear(frame);
    if (this.#isCut) return false;
    if (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM) return super.emit(event, ...args);

    this.onJson?.(frame[0] === HEADER[0] && frame[1] === HEADER[1] ? frame.toString("utf8", HEADER.length) : "");
    return true;
  }

  /** Colyseus sends nothing but bytes. */
  override send(bytes: Uint8Array, options: object = {}, sent?: (error?: Error) => void): void {
    if (this.bufferedAmount > MAX_BACKLOG_BYTES) return this.terminate();
    this.#batch.hold(this.#stream);
    super.send(bytes, options, sent);
  }

  override terminate(): void {
    this.#batch.release(this.#stream);
    super.terminate();
  }

  measureRoundTrip(timed: (roundTrip: Millis) => void): void {
    this.#timing = { mark: randomBytes(4), sentAt: systemClock.now(), timed };
    this.#batch.release(this.#stream);
    this.ping(this.#timing.mark);
  }

  /** Says why, but waits for no answer, and drops the frames that have been read already. */
  cut(code: number, reason?: string): void {
    this.#isCut = true;
    this.close(code, reason);
    this.terminate();
  }

  #hear(frame: Buffer): void {
    if (this.#hasJoined) this.#silentBeats = 0;
    const cost = Math.max(1, frame.length / FLOOD_BYTES_PER_FRAME);
    const now = systemClock.now();
    this.#batch.countFrame(now);
    if (!this.#frames.spend(now, cost)) this.cut(POLICY_VIOLATION, "too-fast");
  }

  #hearPong(frame: Buffer): void {
    this.#hear(frame);
    if (this.#timing?.mark.equals(frame)) this.#timing.timed(systemClock.now() - this.#timing.sentAt);
  }

  /** Only a quiet socket is pinged. A racer's moves are sign enough. */
  #beat(): void {
    if (this.#silentBeats >= MAX_MISSED_PINGS) this.cut(POLICY_VIOLATION, this.#hasJoined ? "silent" : "never-joined");
    else if (this.#silentBeats++ > 0) this.ping();
  }
}
