import type { OpenRoomReply, OpenRoomRequest, RefusalReply, RequestRefusal } from "@tilerace/protocol";

export type ApiFailure = RequestRefusal | "offline";

export class ApiError extends Error {
  readonly reason: ApiFailure;

  constructor(reason: ApiFailure, options?: ErrorOptions) {
    super(reason, options);
    this.reason = reason;
  }
}

const REQUEST_TIMEOUT = 10_000;

/** The server's HTTP routes, as one guest. */
export class Api {
  /** The site's root, with a slash at the end. */
  readonly site: string;
  readonly #token: string;

  constructor(site: string, token: string) {
    this.site = site;
    this.#token = token;
  }

  async openRoom(request: OpenRoomRequest = {}): Promise<string> {
    const { code } = await this.request<OpenRoomReply>("POST", "rooms", request);
    return code;
  }

  /** Throws an ApiError for anything but a success. */
  async request<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    let response: Response;
    let reply: unknown;
    try {
      response = await fetch(new URL(`api/${route}`, this.site), {
        method,
        headers: { authorization: `Bearer ${this.#token}`, "content-type": "application/json" },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
      });
      reply = await response.json();
    } catch (cause) {
      // A proxy's error page is no JSON, and means the same as no answer.
      throw new ApiError("offline", { cause });
    }
    if (!response.ok) throw new ApiError((reply as RefusalReply).reason);
    return reply as Reply;
  }
}
