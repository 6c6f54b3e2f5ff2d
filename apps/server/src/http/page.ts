import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Router, type Request, type RequestHandler } from "express";
import sirv from "sirv";
import { findRace } from "../store/replays.ts";
import { idOf } from "./input.ts";
import { roomOf } from "./rooms.ts";
import type { Services } from "./services.ts";
import { previewOfReplay, previewOfRoom, SITE_PREVIEW, tagsOf, type Preview } from "./unfurl.ts";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** The built page. Its links are all relative to `<base>`, so one build serves any path. */
export function pageRoutes(folder: string, services: Services): Router {
  const { settings, db, calendar } = services;
  const { basePath, publicUrl } = settings;
  const isPrivate = settings.accessCode !== undefined;
  const html = readFileSync(join(folder, "index.html"), "utf8").replace('<base href="/"', `<base href="${basePath}/"`);
  const assets = sirv(join(folder, "assets"), { brotli: true, gzip: true, immutable: true, maxAge: YEAR_IN_SECONDS });

  // The service worker and the manifest keep their names from release to release, so a browser must ask each time.
  const rootFiles = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "index.html")
    .map((entry) => entry.name);
  const rootFile: RequestHandler<{ name: string }> = ({ params: { name } }, response, next) => {
    if (rootFiles.includes(name)) response.set("Cache-Control", "no-cache").sendFile(name, { root: folder });
    else next();
  };

  function page(previewOf: (request: Request) => Promise<Preview>): RequestHandler {
    return async (request, response) => {
      // The page is served whatever is wrong with the link, and explains it in the reader's language.
      const preview = isPrivate ? SITE_PREVIEW : await previewOf(request).catch(() => SITE_PREVIEW);
      const site = publicUrl ?? `${request.protocol}://${request.host}${basePath}/`;
      const tags = tagsOf(preview, site, site + request.path.slice(1));
      response.set("Cache-Control", "no-cache").type("html");
      response.send(html.replace("</head>", (end) => tags + end));
    };
  }

  async function room(request: Request): Promise<Preview> {
    const { summary } = await roomOf(request, services);
    return summary.kind === "daily" ? SITE_PREVIEW : previewOfRoom(summary, request.path.includes("/watch"));
  }

  async function replay(request: Request): Promise<Preview> {
    const race = await findRace(db, idOf(request, "no-such-replay"), { now: calendar.now() });
    return race.ok ? previewOfReplay(race.value) : SITE_PREVIEW;
  }

  return Router()
    .use("/assets", assets, (_request, response) => void response.sendStatus(404))
    .get("/:name", rootFile)
    .get("/r/:code{/watch}", page(room))
    .get("/replay/:id", page(replay))
    .get(
      "/{*route}",
      page(async () => SITE_PREVIEW),
    );
}
