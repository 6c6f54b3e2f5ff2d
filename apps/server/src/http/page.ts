import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { preferredLanguage } from "@tilerace/locales";
import { Router, type ErrorRequestHandler, type Request, type RequestHandler, type Response } from "express";
import { RoomMoving } from "../room/directory.ts";
import { KINDS } from "../room/state.ts";
import { hasGuestCookie } from "../auth/guest-cookie.ts";
import { sourceOf } from "../auth/requester.ts";
import { addressOf } from "../limits/address.ts";
import { findRoom } from "../room/routes.ts";
import { parseParams } from "./input.ts";
import { Refused } from "./refusal.ts";
import { isReading } from "./request-limits.ts";
import type { Services } from "./services.ts";
import {
  previewOfReplay,
  previewOfRoom,
  SITE_PREVIEW,
  tagsOf,
  TOURNAMENT_PREVIEW,
  type Preview,
} from "./link-preview.ts";

const CACHE_FOREVER = `public, max-age=${365 * 24 * 60 * 60}, immutable`;
/** The build writes these compressed copies beside each file. The best comes first. */
const COMPRESSIONS = [
  { encoding: "br", ending: ".br" },
  { encoding: "gzip", ending: ".gz" },
];

/** The built page. Its links are all relative to `<base>`, so one build serves any path. */
export function pageRoutes(folder: string, services: Services): Router {
  const { settings, store, calendar, rates, ignoreFailure } = services;
  const { basePath, publicUrl } = settings;
  const isPrivate = settings.accessCode !== undefined;
  const html = readFileSync(join(folder, "index.html"), "utf8").replace('<base href="/"', `<base href="${basePath}/"`);

  function sendPage(request: Request, response: Response, preview = SITE_PREVIEW): void {
    const site = publicUrl ?? `${request.protocol}://${request.host}${basePath}/`;
    const tags = tagsOf(preview, site, site + request.path.slice(1), settings.siteName);
    const returning = hasGuestCookie(request, basePath) ? '<meta name="returning" />' : "";
    response.set("Cache-Control", "no-cache").vary("Accept-Language").type("html");
    response.send(withPreloads(html, request).replace("</head>", (end) => tags + returning + end));
  }

  /** The page is served whatever is wrong with the link, and explains it in the reader's language. */
  function pageWith(previewOf: (request: Request) => Promise<Preview>): RequestHandler {
    async function lookUp(request: Request): Promise<Preview> {
      try {
        await rates.admit(sourceOf(request));
        return await previewOf(request);
      } catch (error) {
        if (error instanceof Refused || error instanceof RoomMoving) return SITE_PREVIEW;
        throw error;
      }
    }
    return async (request, response) =>
      sendPage(request, response, isPrivate ? SITE_PREVIEW : await ignoreFailure(lookUp(request)));
  }

  /** Express cannot decode an address with a stray `%`. The page says that it leads nowhere. */
  const undecodable: ErrorRequestHandler = (error: unknown, request, response, next) => {
    if (error instanceof URIError && isReading(request)) sendPage(request, response);
    else next(error);
  };

  async function room(request: Request): Promise<Preview> {
    const { summary } = await findRoom(parseParams(request).code!, { address: addressOf(request) }, services);
    return KINDS[summary.kind].isPrivate ? SITE_PREVIEW : previewOfRoom(summary, request.path.includes("/watch"));
  }

  async function replay(request: Request): Promise<Preview> {
    const race = await store.replays.findRace(parseParams(request).id!, { now: calendar.now() });
    return race.ok ? previewOfReplay(race.value) : SITE_PREVIEW;
  }

  return (
    Router()
      .use(
        "/assets",
        filesIn(join(folder, "assets"), CACHE_FOREVER),
        (_request, response) => void response.sendStatus(404),
      )
      // The service worker and the manifest keep their names from release to release, so a browser must ask each time.
      .use(filesIn(folder, "no-cache"))
      .get("/r/:code{/watch}", pageWith(room))
      .get("/replay/:id", pageWith(replay))
      .get("/t/:code", (request, response) => sendPage(request, response, TOURNAMENT_PREVIEW))
      .get("/admin", (request, response) => sendPage(request, response.status(settings.adminSecret ? 200 : 404)))
      .get("/{*route}", (request, response) => sendPage(request, response))
      .use(undecodable)
  );
}

/** The build lists the files of each language and of a room in templates. Those that this visit needs become links. */
function withPreloads(html: string, request: Request): string {
  const language = preferredLanguage(request.acceptsLanguages());
  const needed = [language, request.path !== "/" && `${language} screens`, /^\/r\//i.test(request.path) && "room"];
  return html.replaceAll(/<template data-for="(.*?)">(.*?)<\/template>/gs, (_template, name: string, links: string) =>
    needed.includes(name) ? links : "",
  );
}

/** The scripts that the build wrote into the page, as a content security policy names them. */
export function inlineScriptHashes(folder: string): string[] {
  const scripts = readFileSync(join(folder, "index.html"), "utf8").matchAll(/<script>(.*?)<\/script>/gs);
  return Array.from(scripts, ([, code]) => `'sha256-${createHash("sha256").update(code!).digest("base64")}'`);
}

/** Serves files from memory. Reading from the disk would cost a buffer for each of thousands of slow clients. */
function filesIn(folder: string, caching: string): RequestHandler {
  const entries = readdirSync(folder, { withFileTypes: true });
  const paths = new Set(
    entries.filter((entry) => entry.isFile() && entry.name !== "index.html").map(({ name }) => `/${name}`),
  );
  const files = new Map<string, { bytes: Buffer; tag: string }>();

  return (request, response, next) => {
    if (!isReading(request) || !paths.has(request.path)) return next();

    const compression = COMPRESSIONS.find(
      ({ encoding, ending }) => paths.has(request.path + ending) && request.acceptsEncodings(encoding),
    );
    const path = request.path + (compression?.ending ?? "");
    if (!files.has(path)) {
      const bytes = readFileSync(join(folder, path));
      files.set(path, { bytes, tag: `"${createHash("sha256").update(bytes).digest("base64url")}"` });
    }

    const { bytes, tag } = files.get(path)!;
    if (compression) response.set("Content-Encoding", compression.encoding);
    response
      .set({ "Cache-Control": caching, ETag: tag })
      .vary("Accept-Encoding")
      .type(extname(request.path))
      .send(bytes);
  };
}
