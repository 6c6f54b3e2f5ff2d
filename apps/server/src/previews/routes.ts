import type { Seconds } from "@tilerace/engine";
import { Router, type RequestHandler } from "express";
import { findPreview, type LinkKind } from "../http/link-preview.ts";
import type { Services } from "../http/services.ts";
import { previewPictures } from "./pictures.ts";

const MAX_AGE: Seconds = 300;

/** The pictures of links. Each request asks anew whether its link may be previewed, even if the picture is cached. */
export function previewRoutes(services: Services): Router {
  const pictureOf = previewPictures(services);

  const send =
    (kind: LinkKind): RequestHandler =>
    async (request, response) => {
      response.set({ "Cache-Control": "no-store", "Cross-Origin-Resource-Policy": "cross-origin" });
      const { picture } = (await services.ignoreFailure(findPreview(kind, request, services))) ?? {};
      if (!picture) return void response.sendStatus(404);

      const png = await services.ignoreFailure(pictureOf(picture.subject));
      if (png) response.set("Cache-Control", `public, max-age=${MAX_AGE}`).type("png").send(png);
      else response.redirect(`${services.settings.basePath}/assets/card.png`);
    };

  return Router()
    .get("/r/:code.png", send("watch"))
    .get("/replay/:id.png", send("replay"))
    .get("/match/:id.png", send("match"));
}
