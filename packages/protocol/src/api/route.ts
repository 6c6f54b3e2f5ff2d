import type { Game } from "@tilerace/engine";
import * as z from "zod/mini";
import type { SpreadsheetFormat } from "../csv.ts";
import type { RequestRefusal } from "../refusals.ts";
import type { SignInScope } from "../site-settings.ts";

/** Who may call a route. A banned player may only read, and a deleted player's token is refused. */
export type Access =
  /** No token is read. */
  | "anyone"
  /** A token, if one is sent, shows its player what is private to them. */
  | "optional-token"
  | "token"
  /** As `token`, and a new token's player is created first. */
  | "player"
  /** An operator's token, or the cookie that `POST admin/session` sets. */
  | "operator";

export interface RouteSpec {
  access: Access;
  /** Only whoever owns or runs the thing in the path may call it. Other players get this refusal. */
  ownerOnly?: RequestRefusal;
  /** The route works despite these: a missing access code or membership, the caller's ban or deletion, a database outage. */
  despite?: readonly ("access-code" | "sign-in" | "ban" | "deletion" | "outage")[];
  /** A pupil gets the refusal `not-for-pupils`. */
  notForPupils?: true;
  /** The operator can keep it for members, apart from the whole site. */
  scope?: SignInScope;
  /** A success is the same for every caller, and a proxy may cache it. */
  isCached?: true;
  query?: z.ZodMiniObject;
  /** JSON of at most `maxBodyBytes`, which is MAX_BODY_BYTES unless it is set. */
  body?: z.ZodMiniType;
  maxBodyBytes?: number;
  /** The refusal for a fault in one of the body's fields, where the usual one would name the wrong cause. */
  refusalByField?: Record<string, RequestRefusal>;
  upload?: Upload;
  /** The status of a success, if it is not 200. */
  status?: 201;
  reply: z.ZodMiniType | FileReply;
}

/** A body that the server streams to a file. */
export interface Upload {
  mediaType: string;
  /** What the file holds, if it is JSON. */
  schema?: z.ZodMiniType;
  maxBytes: number;
  tooLarge: RequestRefusal;
}

export interface FileReply {
  /** By file extension. */
  mediaTypes: Record<string, string>;
}

export type Route = RouteSpec & { summary: string };

/** The summary is the route's text in the manual and in the OpenAPI file. */
export function route<const Spec extends RouteSpec>(spec: Spec, summary: string): Spec & { summary: string } {
  return { ...spec, summary };
}

export const SPREADSHEET = {
  mediaTypes: { csv: "text/csv", xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" },
};

/** The parameters that a path can have. Each means the same in every route. */
export interface PathParams {
  id: string;
  /** Of a room or a tournament. */
  code: string;
  game: Game;
  player: string;
  format: SpreadsheetFormat;
}

/** The body of every reply that is not a success. */
export const RefusalReply = z.object({ reason: z.string() as z.ZodMiniType<RequestRefusal> });
export type RefusalReply = z.infer<typeof RefusalReply>;

export const Empty = z.strictObject({});
export const Opened = z.object({ code: z.string() });

/** A query parameter that is true if it is there at all, as in `?live`. */
export const Flag = z.optional(
  z.pipe(
    z.string(),
    z.transform((): boolean => true),
  ),
);

export function queryNumber(maxDigits: number): z.ZodMiniOptional<z.ZodMiniType<number, string>> {
  return z.optional(z.pipe(z.string().check(z.regex(new RegExp(`^\\d{1,${maxDigits}}$`))), z.transform(Number)));
}

/** `before` is the `next` of the previous page. */
export const PageQuery = z.object({ before: z.optional(z.string().check(z.regex(/^\d{1,15}\.[\w-]{1,40}$/))) });
