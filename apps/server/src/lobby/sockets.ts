import type { IncomingMessage } from "node:http";
import {
  COMMAND_RATE,
  LOBBY_PING_INTERVAL,
  LobbyStatus,
  MAX_BACKLOG_BYTES,
  REQUEST_TIMEOUT,
  type Clock,
  type LobbyMessage,
} from "@tilerace/protocol";
import type { Logger } from "pino";
import { WebSocketServer, type WebSocket } from "ws";
import type { AccessCode } from "../auth/access-code.ts";
import { refuseConnection } from "../limits/http-server.ts";
import { RateLimiter } from "../limits/rate-limiter.ts";
import { SocketLimiter } from "../limits/socket-limiter.ts";
import { hashOf } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import type { Lobby, Visitor } from "./lobby.ts";
import type { SiteMembers } from "../auth/site-members.ts";
import { isStricter, type LiveSettings } from "../site/live-settings.ts";

const MAX_MESSAGE_BYTES = 256;
const POLICY_VIOLATION = 1008;

interface LobbySocketsParts {
  lobby: Lobby;
  accessCode: AccessCode;
  siteMembers: SiteMembers;
  site: LiveSettings;
  settings: Settings;
  clock: Clock;
  log: Logger;
}

/** The lobby's WebSockets. They have a limit of their own, so that idle pages never keep a racer out. */
export class LobbySockets {
  readonly #parts: LobbySocketsParts;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #connections: SocketLimiter;

  constructor(parts: LobbySocketsParts) {
    this.#parts = parts;
    this.#connections = new SocketLimiter(parts.settings.limits, parts.clock);
    parts.site.onChange((before) => isStricter(before, parts.site.current) && this.#disconnectAll());
  }

  /** The upgrade's origin has been checked. */
  accept(upgrade: IncomingMessage, address: string): void {
    const { socket } = upgrade;
    if (!this.#parts.accessCode.checkUpgrade(upgrade, address)) return refuseConnection(socket, 403, "access-needed");
    const full = this.#connections.refusalFor(address, "newcomer");
    if (full) return refuseConnection(socket, 503, full);

    socket.once("close", this.#connections.open(address));
    this.#server.handleUpgrade(upgrade, socket, Buffer.alloc(0), (opened) => this.#serve(opened));
  }

  close(): void {
    this.#server.close();
    this.#disconnectAll();
  }

  #disconnectAll(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }

  #serve(socket: WebSocket): void {
    const { lobby, siteMembers, clock, log } = this.#parts;
    const rate = new RateLimiter(COMMAND_RATE);
    let latest: string | undefined;
    let leave: (() => void) | undefined;
    let isAnswerDue = true;
    // The first wait varies, so that a crowd that reconnects together is not pinged together.
    let heartbeat = setTimeout(checkAlive, REQUEST_TIMEOUT + Math.random() * (LOBBY_PING_INTERVAL - REQUEST_TIMEOUT));

    function send(message: LobbyMessage): void {
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
      else socket.send(JSON.stringify(message));
    }

    // A page cannot see a WebSocket's own pings, and must notice a dead connection too.
    function checkAlive(): void {
      if (isAnswerDue) return socket.terminate();
      isAnswerDue = true;
      send({ type: "ping" });
      heartbeat = setTimeout(checkAlive, LOBBY_PING_INTERVAL);
    }

    function refuse(reason: string): void {
      socket.close(POLICY_VIOLATION, reason);
      socket.terminate();
    }

    function isTooFast(): boolean {
      const isOver = !rate.spend(clock.now());
      if (isOver) refuse("too-fast");
      return isOver;
    }

    function onMessage(json: string): void {
      isAnswerDue = false;
      if (json === latest) return;
      const status = parseStatus(json);
      if (!status) return refuse("malformed");

      const { token, isRacing = false, watchesQueue = false } = status;
      const visitor = { key: hashOf(token), isRacing, watchesQueue, send };
      latest = json;
      if (!siteMembers.isRequiredFor("site")) return enter(visitor);
      siteMembers.allows("site", visitor.key).then(
        (isMember) => (isMember ? latest === json && enter(visitor) : refuse("sign-in-needed")),
        () => refuse("database-down"),
      );
    }

    function enter(visitor: Visitor): void {
      if (socket.readyState !== socket.OPEN) return;
      const isFirst = leave === undefined;
      leave?.();
      leave = lobby.enter(visitor);
      // Whatever came before this moment was not announced.
      if (isFirst) send({ type: "changed" });
    }

    socket
      .on("message", (data: Buffer) => socket.readyState !== socket.OPEN || isTooFast() || onMessage(data.toString()))
      .on("ping", isTooFast)
      .on("pong", isTooFast)
      .on("error", (error) => log.debug({ err: error }, "A lobby socket broke"))
      .on("close", () => {
        clearTimeout(heartbeat);
        leave?.();
      });
  }
}

function parseStatus(json: string): LobbyStatus | undefined {
  try {
    return LobbyStatus.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}
