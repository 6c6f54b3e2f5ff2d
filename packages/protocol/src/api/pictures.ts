import * as z from "zod/mini";
import { MAX_PICTURE_BYTES } from "../limits.ts";
import { Empty, route } from "./route.ts";

const PICTURE = { mediaType: "image/*", maxBytes: MAX_PICTURE_BYTES, tooLarge: "picture-too-large" } as const;
const Uploaded = z.object({ id: z.string() });

export const PICTURE_ROUTES = {
  "POST rooms/:code/picture": route(
    {
      access: "token",
      notForPupils: true,
      scope: "uploads",
      ownerOnly: "not-host",
      upload: PICTURE,
      status: 201,
      reply: Uploaded,
    },
    "Stores a picture. Set its `id` as the board's `picture`.",
  ),
  "POST decks/picture": route(
    { access: "token", notForPupils: true, scope: "uploads", upload: PICTURE, status: 201, reply: Uploaded },
    "Stores a picture. Set its `id` as a side's `picture`.",
  ),
  "GET pictures/:id": route(
    { access: "anyone", reply: { mediaTypes: { webp: "image/webp" } } },
    "Upright WebP with no metadata, at most 1,600 pixels a side, or 480 for a deck.",
  ),
  "DELETE pictures/:id": route(
    { access: "token", ownerOnly: "not-found", despite: ["deletion"], reply: Empty },
    "Deletes a picture.",
  ),
};
