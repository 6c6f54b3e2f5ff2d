import { once } from "node:events";
import type { Millis } from "@tilerace/engine";
import { MAX_PICTURE_BYTES, UPLOAD_RATE } from "@tilerace/protocol";
import { Router, type Request, type RequestHandler } from "express";
import type { Person } from "../person.ts";
import { encodePicture } from "./encode.ts";
import { quotaFor } from "../limits/address.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { idOf, keyOf } from "../http/input.ts";
import { identify } from "../auth/requester.ts";
import { Refused } from "../http/refusal.ts";
import { roomOf } from "../room/routes.ts";
import type { Services } from "../http/services.ts";
import { SharedCopies } from "../http/transfers.ts";
import { withUpload } from "../http/uploads.ts";

/** In pixels: sharp enough for a board that fills a large screen, and for one tile. */
const [BOARD_SIDE, TILE_SIDE] = [1600, 480];
/** How long a deck's picture waits for its draft to be saved. */
const DRAFT_LIFETIME: Millis = 30 * 24 * 60 * 60_000;
const PICTURE = { mostBytes: MAX_PICTURE_BYTES, refusal: "picture-too-large" } as const;

export function pictureRoutes(services: Services): Router {
  const { settings, store, calendar, clock, log, admission } = services;
  const uploads = new RateLimiters(UPLOAD_RATE);
  const copies = new SharedCopies<Uint8Array | undefined>();

  /** `check` throws if this person may not upload here. */
  function upload(
    maxSide: number,
    check: (request: Request, person: Person) => Promise<void>,
    keptFor?: Millis,
  ): RequestHandler {
    return async (request, response) => {
      const { person } = await identify(request, services);
      if (!settings.uploads) throw new Refused(403, "uploads-off");
      await check(request, person);
      if (!uploads.spend(person.key, clock.now())) throw new Refused(429, "too-fast");

      await withUpload(request, response, services, PICTURE, async (file) => {
        const webp = await encodePicture(file, maxSide, log);
        if (!webp.ok) throw new Refused(webp.reason === "too-many-pixels" ? 413 : 415, webp.reason);
        const createdAt = calendar.now();
        const owner = await store.players.ensurePlayer(person.key, "", createdAt);
        const id = await store.pictures.addPicture(
          { owner, webp: webp.value, createdAt, keptUntil: keptFor && createdAt + keptFor },
          quotaFor(request, settings.pictureQuota),
        );
        if (!id.ok) throw new Refused(409, id.reason);
        response.status(201).json({ id: id.value });
      });
    };
  }

  async function checkHost(request: Request, person: Person): Promise<void> {
    const { isHost, isListed } = await (await roomOf(request, services, person)).membershipOf(person);
    if (!isHost) throw new Refused(403, "not-host");
    if (isListed) throw new Refused(409, "listed-picture");
  }

  return Router()
    .post("/rooms/:code/picture", upload(BOARD_SIDE, checkHost))
    .post(
      "/decks/picture",
      upload(TILE_SIDE, (request, { key }) => admission.admitPlayer(request, key), DRAFT_LIFETIME),
    )
    .get("/pictures/:id", async (request, response) => {
      const id = idOf(request, "not-found");
      // A copy that is still being sent to someone may have been deleted since.
      if (!(await store.pictures.hasPicture(id))) throw new Refused(404, "not-found");
      await copies.use(
        id,
        () => store.pictures.readPicture(id),
        async (webp) => {
          if (!webp) throw new Refused(404, "not-found");
          // It stays "no-store", so a deleted picture is in no browser's cache.
          response.set("ETag", `"${id}"`).type("webp").send(webp);
          if (!response.closed) await once(response, "close");
        },
      );
    })
    .delete("/pictures/:id", async (request, response) => {
      const owner = await store.players.findPlayer(keyOf(request));
      if (!owner || !(await store.pictures.removePicture(idOf(request, "not-found"), owner)))
        throw new Refused(404, "not-found");
      response.json({});
    });
}
