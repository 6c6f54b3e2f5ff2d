import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MOST_PICTURE_BYTES, UPLOAD_RATE } from "@tilerace/protocol";
import { Router, type Request } from "express";
import { encodePicture } from "../pictures/encode.ts";
import { addPicture, hasPicture, readPicture, removePicture } from "../store/pictures.ts";
import { ensurePlayer, findPlayer } from "../store/players.ts";
import { Allowances } from "../limits/allowance.ts";
import { idOf, keyOf } from "./input.ts";
import { identify } from "./identity.ts";
import { Refused } from "./refusal.ts";
import { roomOf } from "./rooms.ts";
import type { Services } from "./services.ts";
import { SharedCopies } from "./transfers.ts";

/** Short, because a picture can be deleted. */
const CACHE_SECONDS = 60 * 60;

export function pictureRoutes(services: Services): Router {
  const { settings, db, calendar, clock, log, transfers } = services;
  const uploads = new Allowances(UPLOAD_RATE);
  const copies = new SharedCopies<Buffer | undefined>();

  /** The upload waits on disk, so a slow one holds no memory, and keeps nobody from the decoder. */
  async function receive(request: Request): Promise<Buffer> {
    const folder = await mkdtemp(join(tmpdir(), "tilerace-upload-"));
    try {
      const file = join(folder, "picture");
      await writeFile(file, chunksOf(request));
      const webp = await encodePicture(file, log);
      if (!webp.ok) throw new Refused(webp.reason === "too-many-pixels" ? 413 : 415, webp.reason);
      return webp.value;
    } finally {
      // What is left of the body is let go, so that a refusal can be read.
      request.resume();
      await rm(folder, { recursive: true, force: true });
    }
  }

  return Router()
    .post("/rooms/:code/picture", async (request, response) => {
      const { person } = await identify(request, services);
      if (!settings.uploads) throw new Refused(403, "uploads-off");
      const { isHost, isListed } = await (await roomOf(request, services, person)).membershipOf(person);
      if (!isHost) throw new Refused(403, "not-host");
      if (isListed) throw new Refused(409, "listed-picture");
      if (!uploads.spend(person.key, clock.now())) throw new Refused(429, "too-fast");
      if (Number(request.get("content-length")) > MOST_PICTURE_BYTES) throw new Refused(413, "picture-too-large");

      await transfers.run(request, response, async () => {
        const webp = await receive(request);
        const createdAt = calendar.now();
        const owner = await ensurePlayer(db, person.key, "", createdAt);
        const id = await addPicture(db, { owner, webp, createdAt }, settings.pictureQuota);
        if (!id.ok) throw new Refused(409, id.reason);
        response.status(201).json({ id: id.value });
      });
    })
    .get("/pictures/:id", async (request, response) => {
      const id = idOf(request, "not-found");
      // A copy that is still being sent to someone may have been deleted since.
      if (!(await hasPicture(db, id))) throw new Refused(404, "not-found");
      await copies.use(
        id,
        () => readPicture(db, id),
        async (webp) => {
          if (!webp) throw new Refused(404, "not-found");
          response
            .set({ "Cache-Control": `private, max-age=${CACHE_SECONDS}`, ETag: `"${id}"` })
            .type("webp")
            .send(webp);
          if (!response.closed) await once(response, "close");
        },
      );
    })
    .delete("/pictures/:id", async (request, response) => {
      const owner = await findPlayer(db, keyOf(request));
      if (!owner || !(await removePicture(db, idOf(request, "not-found"), owner))) throw new Refused(404, "not-found");
      response.json({});
    });
}

/** A body need not say its length beforehand. */
async function* chunksOf(request: Request): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MOST_PICTURE_BYTES) throw new Refused(413, "picture-too-large");
    yield chunk;
  }
}
