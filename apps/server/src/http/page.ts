import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Router, type ErrorRequestHandler, type Request, type RequestHandler, type Response } from "express";
import sirv from "sirv";
import { RoomMoving } from "../room/directory.ts";
import { findRace } from "../store/replays.ts";
import { askerOf, idOf, isReading } from "./input.ts";
import { Refused } from "./refusal.ts";
import { roomOf } from "./rooms.ts";
import type { Services } from "./services.ts";
import { previewOfReplay, previewOfRoom, SITE_PREVIEW, tagsOf, type Preview } from "./unfurl.ts";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** The built page. Its links are all relative to `<base>`, so one build serves any path. */
export function pageRoutes(folder: string, services: Services): Router {
  const { settings, db, calendar, rates, doWithout } = services;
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

  function sendPage(request: Request, response: Response, preview = SITE_PREVIEW): void {
    const site = publicUrl ?? `${request.protocol}://${request.host}${basePath}/`;
    const tags = tagsOf(preview, site, site + request.path.slice(1));
    response.set("Cache-Control", "no-cache").type("html");
    response.send(html.replace("</head>", (end) => tags + end));
  }

  /** The page is served whatever is wrong with the link, and explains it in the reader's language. */
  function pageWith(previewOf: (request: Request) => Promise<Preview>): RequestHandler {
    async function lookUp(request: Request): Promise<Preview> {
      try {
        await rates.admit(askerOf(request));
        return await previewOf(request);
      } catch (error) {
        if (error instanceof Refused || error instanceof RoomMoving) return SITE_PREVIEW;
        throw error;
      }
    }
    return async (request, response) =>
      sendPage(request, response, isPrivate ? SITE_PREVIEW : await doWithout(lookUp(request)));
  }

  /** Express cannot decode an address with a stray `%`. The page says that it leads nowhere. */
  const undecodable: ErrorRequestHandler = (error: unknown, request, response, next) => {
    if (error instanceof URIError && isReading(request)) sendPage(request, response);
    else next(error);
  };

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
    .get("/r/:code{/watch}", pageWith(room))
    .get("/replay/:id", pageWith(replay))
    .get("/{*route}", (request, response) => sendPage(request, response))
    .use(undecodable);
}
