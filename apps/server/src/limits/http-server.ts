import { STATUS_CODES, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { Millis } from "@tilerace/engine";
import {
  REQUEST_TIMEOUT,
  MAX_SOCKETS_PER_PLAYER,
  UPLOAD_TIMEOUT,
  type RefusalReply,
  type RequestRefusal,
} from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { networkOf } from "./address.ts";
import { addressLimit, UsageCounter, type Capacity } from "./share.ts";

/** Besides its socket, a browser keeps a few connections for requests, and most of those only for seconds. */
const tcpLimitFor = (sockets: number): number => 3 * sockets + 200;
const DEADLINE_CHECK_INTERVAL = 1000;
/**
 * A proxy answers 502 if the server closes an idle connection just as it sends a request on it, so the proxy must be the
 * first to close. Caddy waits the longest of the usual ones: two minutes.
 */
const PROXY_KEEP_ALIVE: Millis = 130_000;
const uploads = new WeakSet<IncomingMessage>();

/** Limits what a client can use before any route runs: TCP connections, and the time to send a request. */
export function limitHttpServer(http: Server, { limits, trustProxy }: Settings): void {
  // Node reads `connectionsCheckingInterval` when the server starts to listen.
  Object.assign(http, {
    headersTimeout: REQUEST_TIMEOUT,
    requestTimeout: UPLOAD_TIMEOUT,
    // A reply that is never read would hold its connection forever.
    timeout: UPLOAD_TIMEOUT,
    connectionsCheckingInterval: DEADLINE_CHECK_INTERVAL,
  });
  http.maxConnections = tcpLimitFor(limits.connections);
  if (trustProxy !== 0) http.keepAliveTimeout = PROXY_KEEP_ALIVE;
  http.prependListener("request", limitBodyTime);
  // Behind a proxy, every connection comes from the proxy's address.
  const perAddress = limits.connectionsPerAddress && tcpLimitFor(limits.connectionsPerAddress);
  if (trustProxy === 0)
    limitPeers(http, { max: http.maxConnections, perAddress, perPlayer: tcpLimitFor(MAX_SOCKETS_PER_PLAYER) });
}

/** Writes a refusal to a raw connection, outside Express, and closes it. */
export function refuseConnection(socket: Duplex, status: number, reason: RequestRefusal): void {
  const body = JSON.stringify({ reason } satisfies RefusalReply);
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", "Content-Type: application/json"];
  // An error here only means that the client has gone.
  socket.on("error", () => socket.destroy());
  socket.write([...head, `Content-Length: ${body.length}`, "", body].join("\r\n"));
  socket.destroy();
}

function limitPeers(http: Server, capacity: Capacity): void {
  const peers = new UsageCounter();
  http.on("connection", (socket: Socket) => {
    const address = networkOf(socket.remoteAddress ?? "");
    const held = peers.of(address);
    if (held >= (capacity.perAddress ?? addressLimit(capacity, peers.total - held)))
      refuseConnection(socket, 429, "too-many-connections");
    else socket.once("close", peers.add({ address }));
  });
}

/** Node has one deadline for every body, and only an upload needs one that long. */
function limitBodyTime(request: IncomingMessage): void {
  const { headers, socket } = request;
  if (!(Number(headers["content-length"]) || headers["transfer-encoding"])) return;

  const deadline = setTimeout(() => request.complete || uploads.has(request) || socket.destroy(), REQUEST_TIMEOUT);
  request.once("end", () => clearTimeout(deadline));
  deadline.unref();
}

/** Gives the request's body until UPLOAD_TIMEOUT. */
export function allowSlowBody(request: IncomingMessage): void {
  uploads.add(request);
}
