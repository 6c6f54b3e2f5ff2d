import type { IncomingMessage, Server } from "node:http";
import { MAX_FRAME_BYTES, type Clock, type RequestRefusal } from "@tilerace/protocol";
import { matchMaker, Room, WebSocketTransport } from "colyseus";
import type { Logger } from "pino";
import { isOwnOrigin } from "../limits/origin.ts";
import { upgradeAddresses } from "../limits/address.ts";
import { SocketLimiter } from "../limits/socket-limiter.ts";
import { GuardedSocket } from "./guarded-socket.ts";
import { limitHttpServer, refuseConnection } from "../limits/http-server.ts";
import type { LobbySockets } from "../lobby/sockets.ts";
import type { Settings } from "../settings.ts";

/** As Colyseus's client writes it: …/PROCESS/ROOM?sessionId=SESSION */
const SEAT_URL = /^\/[\w./~-]*\/(?<code>[\w-]+)\?sessionId=(?<session>[\w-]+)$/;
/** It is under api/, where a browser sends the access code's cookie. */
const LOBBY_URL = /\/api\/lobby$/;

/** Colyseus's transport, with guarded sockets. */
export class GuardedTransport extends WebSocketTransport {
  constructor(onError: (error: Error) => void) {
    // Each socket has its own heartbeat, and `GuardedSocket.writeFrame` relies on there being no compression.
    super({
      noServer: true,
      maxPayload: MAX_FRAME_BYTES,
      pingInterval: 0,
      perMessageDeflate: false,
      WebSocket: GuardedSocket,
    });
    this.wss.on("connection", (socket: GuardedSocket, upgrade) => socket.guard(upgrade.socket, onError));
  }
}

/** Passes WebSocket upgrades to Colyseus, if they have a reserved seat, and those for the lobby to it. */
export class SocketServer extends GuardedTransport {
  readonly connections: SocketLimiter;
  /** Set once the server has started. */
  lobby: LobbySockets | undefined;
  readonly #settings: Settings;
  readonly #addressOf: (upgrade: IncomingMessage) => string;

  constructor(settings: Settings, clock: Clock, log: Logger) {
    super((error) => log.debug({ err: error }, "A socket broke"));
    this.connections = new SocketLimiter(settings.limits, clock);
    this.#settings = settings;
    this.#addressOf = upgradeAddresses(settings);
  }

  /** Whether the socket is for Colyseus. It is counted against the connection limits, or refused with a reason. */
  admit(upgrade: IncomingMessage): boolean {
    const { socket } = upgrade;
    const refuse = (status: number, reason: RequestRefusal): false => {
      refuseConnection(socket, status, reason);
      return false;
    };
    if (!isOwnOrigin(upgrade, this.#settings)) return refuse(403, "wrong-origin");
    if (this.lobby && LOBBY_URL.test(upgrade.url ?? "")) {
      this.lobby.accept(upgrade, this.#addressOf(upgrade));
      return false;
    }

    const { code = "", session = "" } = SEAT_URL.exec(upgrade.url ?? "")?.groups ?? {};
    const room = matchMaker.getLocalRoomById(code);
    if (!(room instanceof Room && room.hasReservedSeat(session))) return refuse(404, "not-found");

    const address = this.#addressOf(upgrade);
    const full = this.connections.isReserved(session) ? undefined : this.connections.refusalFor(address, "returning");
    if (full) return refuse(503, full);
    socket.once("close", this.connections.open(address, session));
    return true;
  }
}

export function openSocketServer(http: Server, settings: Settings, clock: Clock, log: Logger): SocketServer {
  limitHttpServer(http, settings);
  const socketServer = new SocketServer(settings, clock, log);
  return socketServer.attachToServer(http, { filter: (upgrade) => socketServer.admit(upgrade) });
}
