import express, { Router, type Express } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import type { Directory } from "../rooms/directory.ts";
import type { Settings } from "../settings.ts";
import { pageRoutes } from "./page.ts";
import { answerErrors, Refused } from "./refusal.ts";
import { roomRoutes } from "./rooms.ts";

const MOST_BODY_BYTES = 8192;

export interface AppParts {
  settings: Settings;
  directory: Directory;
  log: Logger;
  /** Without one, only the API and the sockets are served. */
  pageFolder?: string;
}

export function createApp({ settings, directory, log, pageFolder }: AppParts): Express {
  const api = Router()
    .use(express.json({ limit: MOST_BODY_BYTES }))
    .use(roomRoutes(directory))
    .use(() => {
      throw new Refused(404, "not-found");
    });

  const site = Router()
    .get("/healthz", (_request, response) => void response.type("text").send("ok"))
    .use("/api", api);
  if (pageFolder) site.use(pageRoutes(pageFolder, settings.basePath));

  const app = express().use(securityHeaders());
  // Some proxies pass the base path on and some strip it, so the site answers both with it and without.
  if (settings.basePath) app.use(settings.basePath, site);
  return app.use(site).use(answerErrors(log));
}

/** Plain http on a LAN must work, so nothing here asks for https. That is the proxy's to demand. */
function securityHeaders(): ReturnType<typeof helmet> {
  return helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
  });
}
