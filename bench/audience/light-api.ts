import { connect, type Socket } from "node:net";
import { connect as connectSecurely, createSecureContext } from "node:tls";
import { ApiError, type Caller } from "@tilerace/client";
import type { RefusalReply } from "@tilerace/protocol";

/** A browser opens this many to a site over HTTP/1.1. Over HTTPS it has one, for HTTP/2. */
const MAX_PLAIN_CONNECTIONS = 6;
const BROWSER_HEADERS =
  "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36\r\n" +
  "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: en-GB,en;q=0.9\r\n";
const secureContext = createSecureContext();
const readBuffer = Buffer.alloc(2 ** 16);

interface Exchange {
  request: string;
  /** Undefined if the connection broke. */
  settle(reply: { status: number; body: string } | undefined): void;
}

interface Connection {
  socket: Socket;
  exchange?: Exchange;
  /** What has come of its reply, a character for each byte. */
  received: string;
  isReused?: boolean;
}

/** One viewer's HTTP client, on raw sockets from its own address. Thousands on `fetch` would need cores of their own. */
export class LightApi implements Caller {
  readonly #site: URL;
  readonly #root: string;
  readonly #address: string;
  readonly #token = crypto.randomUUID();
  readonly #connections = new Set<Connection>();
  readonly #queue: Exchange[] = [];
  #isClosing = false;

  constructor(site: string, address: string) {
    this.#site = new URL(site);
    this.#root = `${this.#site.pathname}api/`;
    this.#address = address;
  }

  call: Caller["call"] = (route, ...[input]) => this.#send(route, input, `Authorization: Bearer ${this.#token}\r\n`);
  callShared: Caller["callShared"] = (route, input) => this.#send(route, input, "");

  /** Closes each connection once it has had its reply. */
  close(): void {
    this.#isClosing = true;
    this.#dispatch();
  }

  async #send(route: string, input: unknown, headers: string): Promise<never> {
    const { body, code, id = "", pass } = input as { body?: unknown; code: string; id?: string; pass?: string };
    const [method, pattern] = route.split(" ");
    const path = `${this.#root}${pattern!.replace(":code", code).replace(":id", id)}${pass ? `?pass=${pass}` : ""}`;
    const json = JSON.stringify(body) ?? "";
    const type = json && `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n`;
    const head = `${method} ${path} HTTP/1.1\r\nHost: ${this.#site.host}\r\n${BROWSER_HEADERS}`;
    const reply = await new Promise<Parameters<Exchange["settle"]>[0]>((settle) => {
      this.#queue.push({ request: `${head}${headers}${type}\r\n${json}`, settle });
      this.#dispatch();
    });
    if (!reply?.body.match(/^[[{]/)) throw new ApiError("offline");
    const parsed = parse(route, reply.body);
    if (reply.status >= 400) throw new ApiError((parsed as RefusalReply).reason);
    return parsed as never;
  }

  #dispatch(): void {
    const max = this.#site.protocol === "https:" ? 1 : MAX_PLAIN_CONNECTIONS;
    const idle = [...this.#connections].filter(({ exchange }) => !exchange);
    while (this.#queue.length > 0 && (idle.length > 0 || this.#connections.size < max)) {
      const connection = idle.shift() ?? this.#open();
      connection.exchange = this.#queue.shift()!;
      connection.socket.write(connection.exchange.request);
    }
    if (this.#isClosing) for (const { socket } of idle) socket.destroy();
  }

  #open(): Connection {
    const callback = (length: number): true => {
      this.#receive(connection, readBuffer.toString("latin1", 0, length));
      return true;
    };
    const { hostname: host, port, protocol } = this.#site;
    const options = { host, port: Number(port), localAddress: this.#address, onread: { buffer: readBuffer, callback } };
    const socket = protocol === "https:" ? connectSecurely({ ...options, secureContext }) : connect(options);
    const connection: Connection = { socket: socket.setNoDelay(), received: "" };
    this.#connections.add(connection);
    // `close` follows an error.
    socket.on("error", () => {});
    socket.on("close", () => {
      this.#connections.delete(connection);
      // As a browser does, it asks again if the server was just closing an idle connection.
      if (connection.exchange && connection.isReused) this.#queue.unshift(connection.exchange);
      else connection.exchange?.settle(undefined);
      this.#dispatch();
    });
    return connection;
  }

  #receive(connection: Connection, chunk: string): void {
    const text = (connection.received += chunk);
    const start = text.indexOf("\r\n\r\n") + 4;
    const length = Number(/content-length: (\d+)/i.exec(text)?.[1]);
    if (start < 4 || text.length < start + length) return;

    connection.exchange?.settle({ status: Number(text.slice(9, 12)), body: text.slice(start) });
    Object.assign(connection, { exchange: undefined, received: "", isReused: true });
    this.#dispatch();
  }
}

/** By route. Most replies are the same as the one before, which was another viewer's. */
const lastParsed = new Map<string, { json: string; value: unknown }>();

function parse(route: string, json: string): unknown {
  if (lastParsed.get(route)?.json !== json) lastParsed.set(route, { json, value: JSON.parse(json) });
  return lastParsed.get(route)!.value;
}
