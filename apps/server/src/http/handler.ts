import type { Readable } from "node:stream";
import type { Feature, ParamsOf, QueryOf, ReplyOf, RouteName, RouteOf } from "@tilerace/protocol";
import type { Request, Response } from "express";
import type * as z from "zod/mini";
import type { KnownPlayer, Operator, Requester, TokenHolder } from "../auth/requester.ts";

/** A handler for each route that the protocol declares for this feature. */
export type Handlers<Of extends Feature> = { [Name in Extract<RouteName, RouteName<Of>>]: Handler<Name> };

type Handler<Name extends RouteName, Route extends { access: string } = RouteOf<Name>> = (
  call: Call<RequesterFor<Route["access"]>> & {
    params: ParamsOf<Name>;
    query: QueryOf<Name>;
    body: Route extends { body: infer Body } ? z.output<Body> : undefined;
  },
) => Reply<Name> | Promise<Reply<Name>>;

/** What every handler gets, besides its route's parsed input. The requester has been authorized. */
export interface Call<Sender = TokenHolder> {
  requester: Sender;
  /** Call it before loading anything large. It waits for a transfer slot, which is held until the reply is sent. */
  startTransfer: () => Promise<void>;
  /** Starts a transfer, and gives the path of a temporary file with the route's `upload` in it. */
  receiveUpload: () => Promise<string>;
  /** For headers and cookies. */
  request: Request;
  response: Response;
}

interface Requesters {
  player: KnownPlayer;
  token: TokenHolder;
  operator: Operator;
}

type RequesterFor<Access> = Access extends keyof Requesters ? Requesters[Access] : Requester;

/** A handler whose reply is `{}` returns nothing. */
type Reply<Name extends RouteName> =
  ReplyOf<Name> extends Record<string, never> ? void : ReplyOf<Name, FileContent> | JsonPieces | ReadyReply;

export type FileContent = ({ bytes: Uint8Array } | { stream: Readable; length: number }) & {
  /** With a name, which has no extension and may be a user's, the file is sent as a download. */
  name?: string;
};

/** A reply that is JSON text already. Each piece is made only when the previous one has been sent. */
export class JsonPieces {
  readonly pieces: Iterable<string> | AsyncIterable<string>;

  constructor(pieces: JsonPieces["pieces"]) {
    this.pieces = pieces;
  }
}

/** A reply that many requests share, whose bytes and headers are made already. */
export class ReadyReply {
  readonly headers: Record<string, string | number>;
  readonly body: Buffer;

  constructor(headers: ReadyReply["headers"], body: Buffer) {
    this.headers = headers;
    this.body = body;
  }
}
