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
import { Allowance } from "../match/allowance.ts";

const POLICY_VIOLATION = 1008;

/** A socket that is cut when it floods, falls behind, goes silent or never joins. To its room, that is a lost signal. */
export class GuardedSocket extends WebSocket {
  readonly #frames = new Allowance(FLOOD_RATE);
  #hasJoined = false;
  #silentBeats = 0;

  /** Each socket has its own beat, so that thousands are never pinged in one go. */
  guard(): void {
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

  override send(...frame: [data: never, ...rest: never[]]): void {
    if (this.bufferedAmount > MOST_BACKLOG_BYTES) this.terminate();
    else super.send(...(frame as [never]));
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
