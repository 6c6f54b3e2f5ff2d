import type { Millis } from "@tilerace/engine";
import type {
  BodyOf,
  ParamsOf,
  QueryOf,
  RefusalReply,
  Replay,
  ReplyOf,
  RequestRefusal,
  RouteName,
} from "@tilerace/protocol";

export type ApiFailure = RequestRefusal | "offline";

export class ApiError extends Error {
  readonly reason: ApiFailure;

  constructor(reason: ApiFailure, options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

/** A route's path parameters and query parameters, and its `body`. */
export type InputOf<Name extends RouteName> = ParamsOf<Name> &
  QueryOf<Name> &
  ({} extends BodyOf<Name> ? { body?: BodyOf<Name> } : BodyOf<Name> extends undefined ? {} : { body: BodyOf<Name> });

/** The input can be left out if no part of it is required. */
export type InputArgument<Name extends RouteName> = {} extends InputOf<Name> ? [InputOf<Name>?] : [InputOf<Name>];

type Input = Record<string, string | number | boolean | undefined>;

const REQUEST_TIMEOUT: Millis = 10_000;
const TRANSFER_TIMEOUT: Millis = 180_000;
/** The paths whose bodies or replies can have many megabytes, or that wait for long work. They get TRANSFER_TIMEOUT. */
const LARGE_TRANSFER =
  /^(sign-in\/callback|(classes|decks)\/|me\/(data|solo-history)|(admin\/)?replays\/[^/]+$)|\/results\./;
const JSON_HEADERS = { "content-type": "application/json" };
const FILE_TYPE = /^(image\/|text\/csv|application\/vnd\.)/;

export type Caller = Pick<Api, "call" | "callShared">;

/** Calls the HTTP routes as one player. It imports only types from the route table, to keep the page small. */
export class Api {
  /** The site's root, with a slash at the end. */
  readonly site: string;
  readonly #token: string;

  constructor(site: string, token: string) {
    this.site = site;
    this.#token = token;
  }

  /** For example, `call("POST tournaments/:code/join", { code, body: { name } })`. It rejects with an ApiError. */
  call<Name extends RouteName>(route: Name, ...[input]: InputArgument<Name>): Promise<ReplyOf<Name>> {
    const { body, ...parameters } = (input ?? {}) as { body?: unknown };
    return this.request(route.split(" ")[0]!, pathOf(route, parameters), body) as Promise<ReplyOf<Name>>;
  }

  /** As `call`, but with no token, so that a cache may answer. It also gets through from a page that is closing. */
  callShared<Name extends RouteName>(route: Name, input: InputOf<Name>): Promise<ReplyOf<Name>> {
    const { body, ...parameters } = input as { body?: unknown };
    const options = { headers: body ? JSON_HEADERS : {}, body: JSON.stringify(body), keepalive: body !== undefined };
    return this.#fetch(pathOf(route, parameters), { method: route.split(" ")[0]!, ...options }) as never;
  }

  /** A route's address, for a link or an image. */
  urlOf<Name extends RouteName>(route: Name, parameters: ParamsOf<Name>): string {
    return new URL(`api/${pathOf(route, parameters as Input)}`, this.site).href;
  }

  /** Gives the new room's code. */
  async openRoom(body: BodyOf<"POST rooms"> = {}): Promise<string> {
    return (await this.call("POST rooms", { body })).code;
  }

  /** Gives the replay without its file's checksum. */
  async replay(id: string): Promise<Replay> {
    const { checksum: _checksum, ...replay } = await this.call("GET replays/:id", { id });
    return replay;
  }

  /** The untyped request beneath `call`. `path` is relative to `api/`. */
  request(method: string, path: string, body?: unknown): Promise<unknown> {
    const isUpload = body instanceof Blob;
    const type = isUpload ? { "content-type": "application/octet-stream" } : JSON_HEADERS;
    const headers = { authorization: `Bearer ${this.#token}`, ...type };
    return this.#fetch(path, { method, headers, body: isUpload ? body : JSON.stringify(body) });
  }

  async #fetch(path: string, options: RequestInit): Promise<unknown> {
    const isLarge = options.body instanceof Blob || LARGE_TRANSFER.test(path);
    let response: Response;
    let reply: unknown;
    try {
      const signal = AbortSignal.timeout(isLarge ? TRANSFER_TIMEOUT : REQUEST_TIMEOUT);
      response = await fetch(new URL(`api/${path}`, this.site), { ...options, signal });
      reply = await (FILE_TYPE.test(response.headers.get("content-type") ?? "") ? response.blob() : response.json());
    } catch (cause) {
      // A proxy's error page is not JSON, and means the same as no answer.
      throw new ApiError("offline", { cause });
    }
    if (!response.ok) throw new ApiError((reply as RefusalReply).reason);
    return reply;
  }
}

/** Fills in the route's `:name` parts, and puts the other parameters into the query. A false flag is left out. */
function pathOf(route: RouteName, parameters: Input): string {
  let path = route.split(" ")[1]!;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined || value === false) continue;
    if (path.includes(`:${name}`)) path = path.replace(`:${name}`, encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return String(query) ? `${path}?${query}` : path;
}
