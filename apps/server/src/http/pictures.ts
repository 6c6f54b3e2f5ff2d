import { promisify } from "node:util";
import { MOST_PICTURE_BYTES, UPLOAD_RATE } from "@tilerace/protocol";
import express, { Router, type Request, type Response } from "express";
import { encodePicture } from "../pictures/encode.ts";
import { addPicture, readPicture, removePicture } from "../store/pictures.ts";
import { ensurePlayer, findPlayer } from "../store/players.ts";
import { Allowances } from "../limits/allowance.ts";
import { idOf, keyOf } from "./input.ts";
import { Refused } from "./refusal.ts";
import { roomOf } from "./rooms.ts";
import type { Services } from "./services.ts";

/** Short, because a picture can be deleted. */
const CACHE_SECONDS = 60 * 60;

const readBody = promisify(express.raw({ type: () => true, limit: MOST_PICTURE_BYTES, inflate: false }));

export function pictureRoutes(services: Services): Router {
  const { settings, db, calendar, clock } = services;
  const uploads = new Allowances(UPLOAD_RATE);
  /** One at a time: a large picture takes a core and hundreds of megabytes, and the races need theirs. */
  let turn: Promise<unknown> = Promise.resolve();

  return Router()
    .post("/rooms/:code/picture", async (request, response) => {
      const key = keyOf(request);
      if (!settings.uploads) throw new Refused(403, "uploads-off");
      const { isHost, isListed } = await (await roomOf(request, services, key)).membershipOf(key);
      if (!isHost) throw new Refused(403, "not-host");
      if (isListed) throw new Refused(409, "listed-picture");
      if (!uploads.of(key).spend(clock.now())) throw new Refused(429, "too-fast");

      const upload = await uploadOf(request, response);
      const encoding = turn.then(() => encodePicture(upload));
      turn = encoding.catch(() => {});
      const webp = await encoding;
      if (!webp.ok) throw new Refused(webp.reason === "too-many-pixels" ? 413 : 415, webp.reason);

      const createdAt = calendar.now();
      const owner = await ensurePlayer(db, key, "", createdAt);
      const id = await addPicture(db, { owner, webp: webp.value, createdAt }, settings.pictureQuota);
      if (!id.ok) throw new Refused(409, id.reason);
      response.status(201).json({ id: id.value });
    })
    .get("/pictures/:id", async (request, response) => {
      const webp = await readPicture(db, idOf(request, "not-found"));
      if (!webp) throw new Refused(404, "not-found");
      response.set("Cache-Control", `private, max-age=${CACHE_SECONDS}`).type("webp").send(webp);
    })
    .delete("/pictures/:id", async (request, response) => {
      const owner = await findPlayer(db, keyOf(request));
      if (!owner || !(await removePicture(db, idOf(request, "not-found"), owner))) throw new Refused(404, "not-found");
      response.json({});
    });
}

async function uploadOf(request: Request, response: Response): Promise<Buffer> {
  // Express would take in the whole body before it said so.
  if (Number(request.get("content-length")) > MOST_PICTURE_BYTES) throw new Refused(413, "picture-too-large");
  try {
    await readBody(request, response);
  } catch (error) {
    throw (error as { status?: number }).status === 413 ? new Refused(413, "picture-too-large") : error;
  }
  return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
}
