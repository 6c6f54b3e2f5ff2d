import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { API, MAX_BODY_BYTES, type Feature, type FileReply, type Route } from "@tilerace/protocol";
import { Router, type Request, type Response } from "express";
import { authorize } from "../auth/authorize.ts";
import { authenticate, sourceOf, type Requester, type TokenHolder } from "../auth/requester.ts";
import { broadcastRoutes } from "../broadcast/routes.ts";
import { challengeRoutes } from "../challenges/routes.ts";
import { classListRoutes } from "../classes/reading/routes.ts";
import { progressRoutes } from "../classes/progress-routes.ts";
import { classRoutes } from "../classes/routes.ts";
import { contestRoutes } from "../contests/routes.ts";
import { deckRoutes } from "../decks/routes.ts";
import { learningRoutes } from "../learning/routes.ts";
import { allowSlowBody } from "../limits/http-server.ts";
import { isOwnOrigin } from "../limits/origin.ts";
import { nextTurn } from "../limits/turns.ts";
import { lobbyRoutes } from "../lobby/routes.ts";
import { matchRoutes } from "../matches/routes.ts";
import { moderationRoutes } from "../moderation/routes.ts";
import { operationsRoutes } from "../operations/routes.ts";
import { pictureRoutes } from "../pictures/routes.ts";
import { playerRoutes } from "../players/routes.ts";
import { queueRoutes } from "../queue/routes.ts";
import { recordRoutes } from "../records/routes.ts";
import { roomRoutes } from "../room/routes.ts";
import { signInRoutes } from "../sign-in/routes.ts";
import { siteRoutes } from "../site/routes.ts";
import { tournamentRoutes } from "../tournament/routes.ts";
import { JsonPieces, ReadyReply, type Call, type FileContent, type Handlers } from "./handler.ts";
import { checkLength, parseInput, parseParams, readJson, saveUpload } from "./input.ts";
import { Refused } from "./refusal.ts";
import { isReadOnly } from "./request-limits.ts";
import type { Services } from "./services.ts";
import { sendInPieces, Transfers } from "./transfers.ts";

const HANDLERS: { [Each in Feature]: (services: Services) => Handlers<Each> } = {
  site: siteRoutes,
  players: playerRoutes,
  signIn: signInRoutes,
  records: recordRoutes,
  rooms: roomRoutes,
  queue: queueRoutes,
  challenges: challengeRoutes,
  lobby: lobbyRoutes,
  tournaments: tournamentRoutes,
  broadcasts: broadcastRoutes,
  contests: contestRoutes,
  classes: classRoutes,
  progress: progressRoutes,
  classLists: classListRoutes,
  matches: matchRoutes,
  decks: deckRoutes,
  learning: learningRoutes,
  pictures: pictureRoutes,
  moderation: moderationRoutes,
  operations: operationsRoutes,
};

/**
 * An address's requests with no token count as one player's, except on these paths. An `<img>` cannot send a token, and a
 * viewer sends none, as a cache may refuse a request that has one.
 */
const TOKENLESS = /^\/(pictures\/|broadcasts\/\w+\/)/;

type Handler = (call: Call<Requester> & Record<"params" | "query" | "body", unknown>) => unknown;

/** Serves every route that the protocol declares. */
export function apiRouter(services: Services): Router {
  const { settings, clock, throttleRequests, admission } = services;
  const transfers = new Transfers(clock);

  async function serve(route: Route, handler: Handler, request: Request, response: Response): Promise<void> {
    const { upload, maxBodyBytes } = route;
    if (upload) allowSlowBody(request);
    // A small body is read before authenticating, so that a ban or a deletion made while it arrives still applies.
    else if (!maxBodyBytes) await readJson(request, response, MAX_BODY_BYTES);
    const requester = await authenticate(request, response, route, services);
    authorize(requester, route);

    if (maxBodyBytes) checkLength(request, maxBodyBytes);
    const [params, query] = [parseParams(request), parseInput(route.query, request.query)];

    let endTransfer: (() => void) | undefined;
    let uploadFolder: string | undefined;
    async function startTransfer(): Promise<void> {
      endTransfer ??= await transfers.start(requester, response);
    }
    async function receiveUpload(): Promise<string> {
      checkLength(request, upload!.maxBytes, upload!.tooLarge);
      await startTransfer();
      uploadFolder = await mkdtemp(join(tmpdir(), "tilerace-upload-"));
      await saveUpload(request, upload!, join(uploadFolder, "upload"));
      return join(uploadFolder, "upload");
    }

    try {
      let body = maxBodyBytes ? undefined : parseInput(route.body, request.body, route.refusalByField);
      if (route.access === "player") requester.person!.id ??= await admission.ensurePlayer(requester as TokenHolder);
      // A large body is read last, once it has a transfer slot.
      if (maxBodyBytes) {
        await startTransfer();
        await readJson(request, response, maxBodyBytes);
        body = parseInput(route.body, request.body, route.refusalByField);
      }
      body = withReplacedName(body, requester);
      const reply = await handler({ requester, params, query, body, startTransfer, receiveUpload, request, response });

      response.status(route.status ?? 200);
      if ("mediaTypes" in route.reply) await sendFile(response, reply as FileContent, route.reply, params.format);
      else if (reply instanceof ReadyReply) response.set(reply.headers).end(reply.body);
      else if (reply instanceof JsonPieces) await sendInPieces(response, reply.pieces);
      else if (endTransfer) await sendInPieces(response, [JSON.stringify(reply)]);
      else response.json(reply ?? {});
    } finally {
      endTransfer?.();
      if (uploadFolder) await rm(uploadFolder, { recursive: true, force: true });
    }
  }

  const router = Router().use(async (request, response, next) => {
    // Replies depend on the requester and on the time, so none may be cached, unless its route says so.
    response.set("Cache-Control", "no-store");
    if (!isReadOnly(request) && !isOwnOrigin(request, settings)) throw new Refused(403, "wrong-origin");
    const { address, key = TOKENLESS.test(request.path) ? undefined : address } = sourceOf(request);
    throttleRequests({ address, key });
    await nextTurn();
    next();
  });

  for (const feature of Object.keys(API) as Feature[]) {
    const handlers = HANDLERS[feature](services) as Record<string, unknown>;
    for (const [name, route] of Object.entries<Route>(API[feature])) {
      const [method, path] = name.toLowerCase().split(" ") as ["get" | "post" | "put" | "delete", string];
      router[method](`/${path}`, (request, response) => serve(route, handlers[name] as Handler, request, response));
    }
  }
  return router.use(async (request, response) => {
    authorize(await authenticate(request, response, { access: "anyone" }, services), { access: "anyone" });
    throw new Refused(404, "not-found");
  });
}

/** A pupil's browser sends their real name, and a renamed player's sends the one that the operator took away. */
function withReplacedName(body: unknown, { sanction, pupil }: Requester): unknown {
  const { name = "" } = (body ?? {}) as { name?: string };
  if (name && pupil) return { ...(body as object), name: pupil.publicName };
  return name && sanction?.struckNames.includes(name) ? { ...(body as object), name: sanction.name } : body;
}

async function sendFile(
  response: Response,
  file: FileContent,
  { mediaTypes }: FileReply,
  format?: string,
): Promise<void> {
  const extension = format ?? Object.keys(mediaTypes)[0]!;
  if (file.name !== undefined) response.attachment(`${file.name.replaceAll(/[\\/:*?"<>|]/g, "_")}.${extension}`);
  response.type(mediaTypes[extension]!);
  if ("stream" in file) await pipeline(file.stream, response.set("Content-Length", String(file.length)));
  // Express would copy anything but a Buffer, and many replies can share these bytes.
  else response.send(Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length));
}
