import type { Millis } from "@tilerace/engine";
import { UPLOAD_RATE } from "@tilerace/protocol";
import type { Call, Handlers } from "../http/handler.ts";
import { found, Refused, unwrap } from "../http/refusal.ts";
import { createThrottle } from "../http/request-limits.ts";
import type { Services } from "../http/services.ts";
import { SharedCopies } from "../http/transfers.ts";
import { quotaFor } from "../limits/address.ts";
import { findRoom } from "../room/routes.ts";
import { encodePicture } from "./encode.ts";

/** In pixels: sharp enough for a board that fills a large screen, and for one tile. */
const [BOARD_SIDE, TILE_SIDE] = [1600, 480];
/** How long a deck's picture waits for its draft to be saved. */
const DRAFT_LIFETIME: Millis = 30 * 24 * 60 * 60_000;

export function pictureRoutes(services: Services): Handlers<"pictures"> {
  const { settings, site, store, calendar, clock, log, admission } = services;
  const throttleUploads = createThrottle(clock, UPLOAD_RATE);
  const copies = new SharedCopies<Uint8Array | undefined>();

  async function save(call: Call, maxSide: number, lifetime?: Millis): Promise<{ id: string }> {
    const { address } = call.requester;
    throttleUploads(call.requester);
    const encoded = await encodePicture(await call.receiveUpload(), { maxSide }, log);
    const webp = unwrap(encoded, 415, { "too-many-pixels": 413 });

    const createdAt = calendar.now();
    const owner = await admission.ensurePlayer(call.requester);
    const picture = { owner, webp, createdAt, keptUntil: lifetime && createdAt + lifetime };
    return { id: unwrap(await store.pictures.addPicture(picture, quotaFor(address, settings.pictureQuota)), 409) };
  }

  return {
    "POST rooms/:code/picture": async (call) => {
      if (!site.current.uploads) throw new Refused(403, "uploads-off");
      const { address, person } = call.requester;
      const room = await findRoom(call.params.code, { address, person }, services);
      const { isHost, isListed } = await room.membershipOf(person);
      if (!isHost) throw new Refused(403, "not-host");
      if (isListed) throw new Refused(409, "listed-picture");
      return save(call, BOARD_SIDE);
    },
    "POST decks/picture": (call) => {
      if (!site.current.uploads) throw new Refused(403, "uploads-off");
      admission.countIfNew(call.requester);
      return save(call, TILE_SIDE, DRAFT_LIFETIME);
    },
    "GET pictures/:id": async ({ params: { id }, response }) => {
      // A copy that is still being sent to someone may have been deleted since.
      if (!(await store.pictures.hasPicture(id))) throw new Refused(404, "not-found");
      const bytes = found(await copies.get(id, () => store.pictures.readPicture(id), response));
      // The reply stays "no-store", so that a deleted picture is in no browser's cache.
      response.set("ETag", `"${id}"`);
      return { bytes };
    },
    "DELETE pictures/:id": async ({ requester: { person }, params }) => {
      if (!person.id || !(await store.pictures.removePicture(params.id, person.id)))
        throw new Refused(404, "not-found");
    },
  };
}
