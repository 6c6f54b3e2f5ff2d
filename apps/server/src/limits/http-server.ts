import { STATUS_CODES, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import {
  REQUEST_TIMEOUT,
  MAX_SOCKETS_PER_PLAYER,
  UPLOAD_TIMEOUT,
  type RefusalReply,
  type RequestRefusal,
} from "@tilerace/protocol";
import type { Settings } from "../settings.ts";
import { networkOf } from "./address.ts";
import { addressLimit, Counter, type Share } from "./share.ts";

/** Beside its socket, a browser keeps a few connections for requests, and most of those only for seconds. */
const tcpLimitFor = (sockets: number): number => 3 * sockets + 200;
const DEADLINE_CHECKS_EVERY = 1000;
const uploads = new WeakSet<IncomingMessage>();

/** Bounds what a client can hold before any route has seen it: connections, and the time to send a request. */
export function limitHttpServer(http: Server, { limits, trustProxy }: Settings): void {
  // Node reads the last of these when the server starts to listen.
  Object.assign(http, {
    headersTimeout: REQUEST_TIMEOUT,
    requestTimeout: UPLOAD_TIMEOUT,
    // A reply that is never read would hold its connection for good.
    timeout: UPLOAD_TIMEOUT,
    connectionsCheckingInterval: DEADLINE_CHECKS_EVERY,
  });
  http.maxConnections = tcpLimitFor(limits.connections);
  http.prependListener("request", limitBodyTime);
  // Behind a proxy, every connection is the proxy's.
  const perAddress = limits.connectionsPerAddress && tcpLimitFor(limits.connectionsPerAddress);
  if (trustProxy === 0)
    limitPeers(http, { max: http.maxConnections, perAddress, perPlayer: tcpLimitFor(MAX_SOCKETS_PER_PLAYER) });
}

/** Answers on a connection that Express does not hold, and closes it. */
export function refuseConnection(socket: Duplex, status: number, reason: RequestRefusal): void {
  const body = JSON.stringify({ reason } satisfies RefusalReply);
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", "Content-Type: application/json"];
  // If the client has gone, there is nobody to tell.
  socket.on("error", () => socket.destroy());
  socket.write([...head, `Content-Length: ${body.length}`, "", body].join("\r\n"));
  socket.destroy();
}

function limitPeers(http: Server, share: Share): void {
  const peers = new Counter();
  http.on("connection", (socket: Socket) => {
    const address = networkOf(socket.remoteAddress ?? "");
    const held = peers.of(address);
    if (held >= (share.perAddress ?? addressLimit(share, peers.total - held)))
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
