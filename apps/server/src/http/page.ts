import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Router } from "express";
import sirv from "sirv";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** The built page. Its links are all relative to `<base>`, so one build serves any path. */
export function pageRoutes(folder: string, basePath: string): Router {
  const html = readFileSync(join(folder, "index.html"), "utf8").replace('<base href="/"', `<base href="${basePath}/"`);
  const assets = sirv(join(folder, "assets"), { brotli: true, gzip: true, immutable: true, maxAge: YEAR_IN_SECONDS });

  return Router()
    .use("/assets", assets, (_request, response) => void response.sendStatus(404))
    .get("/{*route}", (_request, response) => void response.set("Cache-Control", "no-cache").type("html").send(html));
}
