import type { IncomingMessage, Server } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import type { Millis } from "@tilerace/engine";
import { matchMaker, type IRoomCache } from "colyseus";
import type { Logger } from "pino";

/** The room's process pings its sockets far more often than this, so such a silence means that it is gone. */
const SILENCE_TIMEOUT: Millis = 60_000;
const SEAT_PATH = /\/(?<process>[\w-]+)\/(?<code>[\w-]+)\?/;

/**
 * Passes a socket on to the process that has its room, so the proxy in front may send any request to any process.
 * The bytes go as they came, and that process applies the limits and the origin check. Gives the sockets that are
 * passing through, each with its room's code.
 */
export function proxySockets(http: Server, ownAddress: string, log: Logger): ReadonlyMap<Duplex, string> {
  const relayed = new Map<Duplex, string>();
  const listeners = http.listeners("upgrade");

  async function roomElsewhere(url = ""): Promise<IRoomCache | undefined> {
    const { process, code } = SEAT_PATH.exec(url)?.groups ?? {};
    if (!code || process === matchMaker.processId) return undefined;
    const room = await matchMaker.getRoomById(code);
    // A dead process's listing can name the address that this one has now.
    return room?.processId === process && room?.publicAddress !== ownAddress ? room : undefined;
  }

  http.removeAllListeners("upgrade").on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const fail = (error: unknown): void => {
      log.debug({ err: error }, "A socket could not be passed on");
      socket.destroy();
    };
    socket.on("error", fail);
    roomElsewhere(request.url)
      .then((room) => {
        if (socket.destroyed) return;
        if (!room) return listeners.forEach((listener) => listener.call(http, request, socket, head));
        relay(request, socket, head, room.publicAddress!).on("error", fail);
        relayed.set(
          socket.once("close", () => relayed.delete(socket)),
          room.roomId,
        );
      })
      .catch(fail);
  });
  return relayed;
}

/** Gives the connection to the owner. */
function relay({ url, rawHeaders }: IncomingMessage, socket: Duplex, head: Buffer, address: string): Duplex {
  const colon = address.lastIndexOf(":");
  const host = address.slice(0, colon);
  const owner = connect({ host, port: Number(address.slice(colon + 1)), noDelay: true, timeout: SILENCE_TIMEOUT });

  const headers = rawHeaders.map((text, index) => (index % 2 === 0 ? `${text}: ` : `${text}\r\n`)).join("");
  owner.write(`GET ${url} HTTP/1.1\r\n${headers}\r\n`, "latin1");
  owner.write(head);

  const drop = (): void => {
    owner.destroy();
    socket.destroy();
  };
  owner.on("timeout", drop);
  // Waiting for `finish` lets the owner's last bytes, such as a refusal, reach the client.
  socket.on("close", drop).on("finish", drop);
  socket.pipe(owner).pipe(socket);
  return owner;
}
