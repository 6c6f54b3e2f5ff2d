import type { Seconds } from "@tilerace/engine";
import { parseCookie, stringifySetCookie } from "cookie";
import type { Request, Response } from "express";
import { hashOf } from "../secrets.ts";

/** A cookie that scripts cannot read, and that goes only to one path of this site. */
export class SiteCookie {
  readonly #kind: string;
  readonly #basePath: string;
  readonly #path: string;
  readonly #sameSite: "strict" | "lax";

  constructor(kind: string, basePath: string, path: string, sameSite: "strict" | "lax" = "strict") {
    this.#kind = kind;
    this.#basePath = basePath;
    this.#path = `${basePath}/${path}`;
    this.#sameSite = sameSite;
  }

  /** Empty if the request has none. */
  read(request: Request): string {
    return parseCookie(request.get("cookie") ?? "")[this.#nameFor(request)] ?? "";
  }

  /** With no `maxAge`, it lasts until the browser closes. */
  set(response: Response, value: string, maxAge?: Seconds): void {
    const { req: request } = response;
    const cookie = { name: this.#nameFor(request), value, maxAge, path: this.#path, sameSite: this.#sameSite };
    // Plain http would drop a Secure cookie.
    response.append("Set-Cookie", stringifySetCookie({ ...cookie, httpOnly: true, secure: request.secure }));
  }

  /** Each site has its own names, because two servers on one machine share their cookies whatever their ports. */
  #nameFor({ host }: Request): string {
    return `tilerace-${this.#kind}-${hashOf(host + this.#basePath).slice(0, 6)}`;
  }
}
