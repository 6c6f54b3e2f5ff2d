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
} from "@tilerace/protocol";
import { ClientState, Protocol, type Client } from "colyseus";
import { WebSocket } from "ws";
import { RateLimiter } from "../limits/rate-limiter.ts";

const POLICY_VIOLATION = 1008;
/** Colyseus's prefix for a message of bytes on our channel. */
const PREFIX = [Protocol.ROOM_DATA_BYTES, CHANNEL] as const;
/** The first byte of a WebSocket frame that holds a whole binary message (RFC 6455, section 5.2). */
const FINAL_BINARY = 0x82;
/** In a frame's second byte, these say that the length follows in two bytes, or in eight. */
const [LENGTH_16, LENGTH_64] = [126, 127];

/** A message as a complete WebSocket frame. A server masks nothing, so every reader is sent the same bytes. */
export interface Frame {
  bytes: Buffer;
  payloadStart: number;
}

export function frameOf(json: string): Frame {
  const length = PREFIX.length + Buffer.byteLength(json);
  const payloadStart = length < LENGTH_16 ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(payloadStart + length);
  bytes[0] = FINAL_BINARY;
  bytes[1] = payloadStart === 2 ? length : payloadStart === 4 ? LENGTH_16 : LENGTH_64;
  if (payloadStart === 4) bytes.writeUInt16BE(length, 2);
  if (payloadStart === 10) bytes.writeBigUInt64BE(BigInt(length), 2);
  [bytes[payloadStart], bytes[payloadStart + 1]] = PREFIX;
  bytes.write(json, payloadStart + PREFIX.length);
  return { bytes, payloadStart };
}

/** Until a client has completed its join, Colyseus queues its messages and frames them itself. */
export function sendFrame(client: Client, { bytes, payloadStart }: Frame): void {
  if (client.state === ClientState.JOINED) socketOf(client).writeFrame(bytes);
  else client.enqueueRaw(bytes.subarray(payloadStart));
}

export function socketOf(client: Client): GuardedSocket {
  return client.ref as GuardedSocket;
}

/** A socket that is closed when it floods, falls behind, goes silent or never joins. Its room sees a dropped connection. */
export class GuardedSocket extends WebSocket {
  /** Is given each message. One that is not on our channel arrives as empty text, which the parser refuses. */
  onJson: ((json: string) => void) | undefined;

  readonly #floodLimit = new RateLimiter(FLOOD_RATE);
  #stream!: Writable;
  #hasJoined = false;
  #isClosing = false;
  #silentIntervals = 0;
  #timedPing: { nonce: Buffer; sentAt: Millis; onMeasured: (roundTrip: Millis) => void } | undefined;

  /** Each socket has its own heartbeat timer, so that thousands are never pinged in one go. */
  guard(stream: Writable, onError: (error: Error) => void): void {
    this.#stream = stream;
    const heartbeat = setInterval(() => this.#checkAlive(), SOCKET_PING_INTERVAL);
    this.once("close", () => clearInterval(heartbeat));
    this.on("ping", (frame) => this.#countFrame(frame)).on("pong", (frame) => this.#handlePong(frame));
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
    this.#countFrame(frame);
    if (this.#isClosing) return false;
    if (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM) return super.emit(event, ...args);

    this.onJson?.(frame[0] === PREFIX[0] && frame[1] === PREFIX[1] ? frame.toString("utf8", PREFIX.length) : "");
    return true;
  }

  /** Only Colyseus calls this, for its handshake and its state patches. */
  override send(bytes: Uint8Array, options: object = {}, sent?: (error?: Error) => void): void {
    if (this.#checkBacklog()) super.send(bytes, options, sent);
  }

  /** Compression is off, so `ws` queues nothing itself, and this write stays in order with its writes. */
  writeFrame(bytes: Buffer): void {
    if (this.readyState === WebSocket.OPEN && this.#checkBacklog()) this.#stream.write(bytes);
  }

  measureRoundTrip(onMeasured: (roundTrip: Millis) => void): void {
    this.#timedPing = { nonce: randomBytes(4), sentAt: systemClock.now(), onMeasured };
    this.ping(this.#timedPing.nonce);
  }

  /** Sends a close frame, does not wait for the reply, and ignores any frames that have been read already. */
  closeNow(code: number, reason?: string): void {
    this.#isClosing = true;
    this.close(code, reason);
    this.terminate();
  }

  /** False if the client has fallen too far behind, in which case the socket is closed. */
  #checkBacklog(): boolean {
    const isKeepingUp = this.bufferedAmount <= MAX_BACKLOG_BYTES;
    if (!isKeepingUp) this.terminate();
    return isKeepingUp;
  }

  #countFrame(frame: Buffer): void {
    if (this.#hasJoined) this.#silentIntervals = 0;
    const cost = Math.max(1, frame.length / FLOOD_BYTES_PER_FRAME);
    if (!this.#floodLimit.spend(systemClock.now(), cost)) this.closeNow(POLICY_VIOLATION, "too-fast");
  }

  #handlePong(frame: Buffer): void {
    this.#countFrame(frame);
    if (this.#timedPing?.nonce.equals(frame)) this.#timedPing.onMeasured(systemClock.now() - this.#timedPing.sentAt);
  }

  /** Only a silent socket is pinged, because any frame shows that a socket is alive. */
  #checkAlive(): void {
    if (this.#silentIntervals >= MAX_MISSED_PINGS)
      this.closeNow(POLICY_VIOLATION, this.#hasJoined ? "silent" : "never-joined");
    else if (this.#silentIntervals++ > 0) this.ping();
  }
}
