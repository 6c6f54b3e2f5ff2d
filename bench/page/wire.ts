import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as wait } from "node:timers/promises";

/** In bytes: a few packets, so that a file arrives bit by bit. */
const BURST = 4000;
const QUIET_MILLIS = 1500;

export interface Wire {
  site: string;
  /** All that has come from the server, headers and sockets too, once nothing large has come for a while. */
  settledBytes(): Promise<number>;
  close(): void;
}

/** A throttling proxy to a server on loopback. Every connection shares its speed and has its delay, and opens at no cost. */
export async function openWire(site: string, { bitsPerSecond = Infinity, roundTrip = 0 } = {}): Promise<Wire> {
  const sockets: Socket[] = [];
  const newLane = (): { bytes: number; freeAt: number; queue: Promise<unknown> } => ({
    bytes: 0,
    freeAt: 0,
    queue: Promise.resolve(),
  });
  const [up, down] = [newLane(), newLane()];

  function carry(from: Socket, to: Socket, lane: typeof up): void {
    function send(length: number, deliver: () => unknown): void {
      lane.bytes += length;
      lane.freeAt = Math.max(lane.freeAt, performance.now()) + (8000 * length) / bitsPerSecond;
      const due = lane.freeAt + roundTrip / 2;
      lane.queue = lane.queue
        .then(() => (due > performance.now() ? wait(due - performance.now()) : undefined))
        .then(deliver);
    }
    sockets.push(from.setNoDelay());
    from.on("data", (chunk: Buffer) => {
      for (let start = 0; start < chunk.length; start += BURST) {
        const burst = chunk.subarray(start, start + BURST);
        send(burst.length, () => to.write(burst));
      }
    });
    from.on("close", () => send(0, () => to.end()));
    from.on("error", () => to.destroy());
  }

  const relay = createServer((near) => {
    const far = connect(Number(new URL(site).port), "127.0.0.1");
    carry(near, far, up);
    carry(far, near, down);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    site: Object.assign(new URL(site), { port: (relay.address() as AddressInfo).port }).href,
    async settledBytes() {
      for (let before = -Infinity; down.bytes - before > BURST; await wait(QUIET_MILLIS)) before = down.bytes;
      return down.bytes;
    },
    close() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
