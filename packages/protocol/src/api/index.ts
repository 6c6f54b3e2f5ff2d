import type * as z from "zod/mini";
import { BROADCAST_ROUTES } from "./broadcasts.ts";
import { CHALLENGE_ROUTES, LOBBY_ROUTES } from "./challenges.ts";
import { CLASS_LIST_ROUTES } from "./class-lists.ts";
import { CLASS_ROUTES, PROGRESS_ROUTES } from "./classes.ts";
import { CONTEST_ROUTES } from "./contests.ts";
import { DECK_ROUTES } from "./decks.ts";
import { LEARNING_ROUTES } from "./learning.ts";
import { MATCH_ROUTES } from "./matches.ts";
import { MODERATION_ROUTES } from "./moderation.ts";
import { OPERATIONS_ROUTES } from "./operations.ts";
import { PICTURE_ROUTES } from "./pictures.ts";
import { PLAYER_ROUTES } from "./players.ts";
import { QUEUE_ROUTES } from "./queue.ts";
import { RECORD_ROUTES } from "./records.ts";
import { ROOM_ROUTES } from "./rooms.ts";
import type { PathParams } from "./route.ts";
import { SIGN_IN_ROUTES } from "./sign-in.ts";
import { SITE_ROUTES } from "./site.ts";
import { TOURNAMENT_ROUTES } from "./tournaments.ts";

export * from "./moderation.ts";
export * from "./operations.ts";
export { RefusalReply, type Access, type FileReply, type PathParams, type Route, type Upload } from "./route.ts";
export { AdminSettings, Site } from "./site.ts";

/** Every route under `api/`, by feature. The page imports only the types, so that its script holds no schemas. */
export const API = {
  site: SITE_ROUTES,
  players: PLAYER_ROUTES,
  signIn: SIGN_IN_ROUTES,
  records: RECORD_ROUTES,
  rooms: ROOM_ROUTES,
  queue: QUEUE_ROUTES,
  challenges: CHALLENGE_ROUTES,
  lobby: LOBBY_ROUTES,
  tournaments: TOURNAMENT_ROUTES,
  broadcasts: BROADCAST_ROUTES,
  contests: CONTEST_ROUTES,
  classes: CLASS_ROUTES,
  progress: PROGRESS_ROUTES,
  classLists: CLASS_LIST_ROUTES,
  matches: MATCH_ROUTES,
  decks: DECK_ROUTES,
  learning: LEARNING_ROUTES,
  pictures: PICTURE_ROUTES,
  moderation: MODERATION_ROUTES,
  operations: OPERATIONS_ROUTES,
};

export type Feature = keyof typeof API;

/** A route is named by its method and path, such as `"GET decks/:id"`. */
export type RouteName<In extends Feature = Feature> = { [Each in In]: keyof (typeof API)[Each] & string }[In];

export type RouteOf<Name extends RouteName> = {
  [Each in Feature]: (typeof API)[Each][Name & keyof (typeof API)[Each]];
}[Feature];

export type ParamsOf<Name extends RouteName> = Pick<PathParams, ParamIn<Name, keyof PathParams>>;

type ParamIn<Name, Param> = Param extends string ? (Name extends `${string}:${Param}${string}` ? Param : never) : never;

/** As parsed: strings, numbers and flags. */
export type QueryOf<Name extends RouteName> = RouteOf<Name> extends { query: infer Query } ? z.output<Query> : unknown;

/** What a client sends. */
export type BodyOf<Name extends RouteName> =
  RouteOf<Name> extends { body: infer Body } | { upload: { schema: infer Body } }
    ? z.input<Body>
    : RouteOf<Name> extends { upload: object }
      ? Blob
      : undefined;

/** `File` stands for a reply that is not JSON. */
export type ReplyOf<Name extends RouteName, File = Blob> =
  RouteOf<Name> extends { reply: infer Reply extends z.ZodMiniType } ? z.output<Reply> : File;
