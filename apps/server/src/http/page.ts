import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { preferredLanguage } from "@tilerace/locales";
import { Router, type ErrorRequestHandler, type Request, type RequestHandler, type Response } from "express";
import { hasGuestCookie } from "../auth/guest-cookie.ts";
import { allowFraming, embedPathOf } from "./framing.ts";
import { previewRoutes } from "../previews/routes.ts";
import {
  findPreview,
  SITE_PREVIEW,
  tagsOf,
  TOURNAMENT_PREVIEW,
  WATCHED_TOURNAMENT_PREVIEW,
  type LinkKind,
} from "./link-preview.ts";
import { isReadOnly } from "./request-limits.ts";
import type { Services } from "./services.ts";
import { siteAddressOf } from "./site-address.ts";

const CACHE_FOREVER = `public, max-age=${365 * 24 * 60 * 60}, immutable`;
/** The build writes these compressed copies beside each file. The best comes first. */
const COMPRESSIONS = [
  { encoding: "br", suffix: ".br" },
  { encoding: "gzip", suffix: ".gz" },
];
/** These mean nothing on a script, a style or a picture, and over plain http they would be a twentieth of a first race. */
const DOCUMENT_HEADERS = [
  "Content-Security-Policy",
  "Referrer-Policy",
  "X-DNS-Prefetch-Control",
  "X-Download-Options",
  "X-Frame-Options",
  "X-Permitted-Cross-Domain-Policies",
  "X-XSS-Protection",
];

/** The built page. Its links are all relative to `<base>`, so one build serves any path. */
export function pageRoutes(folder: string, services: Services): Router {
  const { basePath } = services.settings;
  const html = readFileSync(join(folder, "index.html"), "utf8").replace('<base href="/"', `<base href="${basePath}/"`);

  function sendPage(request: Request, response: Response, preview = SITE_PREVIEW): void {
    const site = siteAddressOf(request, services.settings);
    const tags = tagsOf(preview, site, site + request.path.slice(1), services.site.current.siteName || undefined);
    const embed = embedPathOf(request);
    const returning = hasGuestCookie(request, basePath) ? '<meta name="returning" />' : "";
    // A proxy may have rewritten the path, so a page that can be framed is told which screen it is.
    const role = embed ? `<meta name="embed" content="${embed}" />` : returning;
    if (embed) allowFraming(response);
    response.set("Cache-Control", "no-cache").vary("Accept-Language").type("html");
    response.send(withPreloads(html, request).replace("</head>", (end) => tags + role + end));
  }

  const sendWithPreview =
    (kind: LinkKind): RequestHandler =>
    async (request, response) =>
      sendPage(request, response, await services.ignoreFailure(findPreview(kind, request, services)));

  /** Express cannot decode a path with a stray `%`. The page is still sent, and shows "not found". */
  const onUndecodablePath: ErrorRequestHandler = (error: unknown, request, response, next) => {
    if (error instanceof URIError && isReadOnly(request)) sendPage(request, response);
    else next(error);
  };

  const assets = filesIn(join(folder, "assets"), CACHE_FOREVER, DOCUMENT_HEADERS);
  // The service worker and the manifest keep their names from release to release, so browsers must revalidate them.
  const otherFiles = filesIn(folder, "no-cache");
  return Router()
    .use("/assets", assets, (_request, response) => void response.sendStatus(404))
    .use(otherFiles)
    .use("/previews", previewRoutes(services))
    .get("/r/:code", sendWithPreview("join"))
    .get(["/r/:code/watch", "/r/:code/broadcast"], sendWithPreview("watch"))
    .get("/replay/:id", sendWithPreview("replay"))
    .get("/match/:id", sendWithPreview("match"))
    .get(["/t/:code/watch", "/t/:code/broadcast"], (request, response) =>
      sendPage(request, response, WATCHED_TOURNAMENT_PREVIEW),
    )
    .get("/t/:code", (request, response) => sendPage(request, response, TOURNAMENT_PREVIEW))
    .get("/{*route}", (request, response) => sendPage(request, response))
    .use(onUndecodablePath);
}

/** The build puts the preload links of each language, and of a room, in templates. Only those needed are kept. */
function withPreloads(html: string, request: Request): string {
  const language = preferredLanguage(request.acceptsLanguages());
  const [isHome, isRoom] = [request.path === "/", /^\/r\/[^/]*(\/projector)?\/?$/i.test(request.path)];
  const needed = [
    language,
    !isHome && `${language} play`,
    !isHome && !isRoom && !request.path.startsWith("/play/") && `${language} screens`,
    isRoom && "room",
  ];
  return html.replaceAll(/<template data-for="(.*?)">(.*?)<\/template>/gs, (_template, name: string, links: string) =>
    needed.includes(name) ? links : "",
  );
}

/** The hashes of the page's inline scripts, for the content security policy. */
export function inlineScriptHashes(folder: string): string[] {
  const scripts = readFileSync(join(folder, "index.html"), "utf8").matchAll(/<script>(.*?)<\/script>/gs);
  return Array.from(scripts, ([, code]) => `'sha256-${createHash("sha256").update(code!).digest("base64")}'`);
}

/** Serves files from memory. Reading from the disk would cost a buffer for each of thousands of slow clients. */
function filesIn(folder: string, caching: string, omittedHeaders: string[] = []): RequestHandler {
  const entries = readdirSync(folder, { withFileTypes: true });
  const paths = new Set(
    entries.filter((entry) => entry.isFile() && entry.name !== "index.html").map(({ name }) => `/${name}`),
  );
  const files = new Map<string, { bytes: Buffer; tag: string }>();

  return (request, response, next) => {
    if (!isReadOnly(request) || !paths.has(request.path)) return next();

    const compression = COMPRESSIONS.find(
      ({ encoding, suffix }) => paths.has(request.path + suffix) && request.acceptsEncodings(encoding),
    );
    const path = request.path + (compression?.suffix ?? "");
    if (!files.has(path)) {
      const bytes = readFileSync(join(folder, path));
      files.set(path, { bytes, tag: `"${createHash("sha256").update(bytes).digest("base64url")}"` });
    }

    const { bytes, tag } = files.get(path)!;
    for (const name of omittedHeaders) response.removeHeader(name);
    if (compression) response.set("Content-Encoding", compression.encoding);
    response
      .set({ "Cache-Control": caching, ETag: tag })
      .vary("Accept-Encoding")
      .type(extname(request.path))
      .send(bytes);
  };
}
