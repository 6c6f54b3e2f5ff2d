import { CHANNEL, type ServerMessage } from "@tilerace/protocol";
import { Protocol, Room, type Client, type RoomOptions } from "colyseus";
import { FanOut } from "./fan-out.ts";

const HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, CHANNEL]);
const HANDSHAKES = new Set<number | undefined>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM]);

/**
 * A Colyseus room whose messages are JSON on one channel. Colyseus's own decoders trust the lengths inside a frame and
 * run outside its error handler, so they are given nothing but the frames that join and leave.
 */
export abstract class JsonRoom<Options extends RoomOptions> extends Room<Options> {
  readonly #fanOut = new FanOut();

  constructor() {
    super();
    const handshake: (client: Client, frame: Buffer) => void = this["_onMessage"].bind(this);
    this["_onMessage"] = (client: Client, frame: Buffer): void => {
      try {
        if (HANDSHAKES.has(frame[0])) handshake(client, frame);
        else
          this.onJson(
            client,
            frame[0] === HEADER[0] && frame[1] === HEADER[1] ? frame.toString("utf8", HEADER.length) : "",
          );
      } catch (error) {
        this.onFault(error);
      }
    };
  }

  /** A frame that is not on the channel arrives as empty text, which no parser accepts. */
  protected abstract onJson(client: Client, json: string): void;

  protected abstract onFault(error: unknown): void;

  /** Without this, Colyseus ends the process on any error in a room. */
  override onUncaughtException(error: unknown): void {
    this.onFault(error);
  }

  /** Colyseus would wait for every reserved seat to run out, and hold up a stop by that long. */
  override disconnect(closeCode?: number): Promise<unknown> {
    for (const timer of Object.values<NodeJS.Timeout>(this["_reservedSeatTimeouts"])) clearTimeout(timer);
    this["_reservedSeats"] = {};
    return super.disconnect(closeCode);
  }

  protected sendJson(message: ServerMessage, clients: Iterable<Client>): void {
    const readers = [...clients];
    if (readers.length > 0) this.#fanOut.send(frameOf(message), readers);
  }
}

function frameOf(message: ServerMessage): Buffer {
  const json = JSON.stringify(message);
  const frame = Buffer.allocUnsafe(HEADER.length + Buffer.byteLength(json));
  frame.set(HEADER);
  frame.write(json, HEADER.length);
  return frame;
}
