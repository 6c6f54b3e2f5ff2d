import type { RequestListener } from "node:http";
import express, { Router } from "express";
import helmet from "helmet";
import { withFastPath } from "../broadcast/fast-path.ts";
import { monitoringRoutes } from "./monitoring.ts";
import { inlineScriptHashes, pageRoutes } from "./page.ts";
import { errorHandler } from "./refusal.ts";
import { oneAtATime } from "./request-limits.ts";
import { apiRouter } from "./router.ts";
import type { Services } from "./services.ts";

/** Without a `pageFolder`, only the API is served. */
export function createApp(services: Services, pageFolder?: string): RequestListener {
  const { settings, store, log } = services;
  const site = Router().use("/api", apiRouter(services));
  if (pageFolder) site.use(pageRoutes(pageFolder, services));

  const app = express()
    .set("trust proxy", settings.trustProxy)
    .use(oneAtATime(), securityHeaders(pageFolder), monitoringRoutes(services));
  // Some proxies pass the base path on and some strip it, so the site answers both with it and without.
  if (settings.basePath) app.use(settings.basePath, site);
  app.use(site).use(errorHandler(log, store));
  return withFastPath(app, services);
}

/** Plain http on a LAN must work, so nothing here asks for https. A proxy can add that. */
function securityHeaders(pageFolder: string | undefined): ReturnType<typeof helmet> {
  return helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // With "no-referrer", some browsers also blank the origin of the page's own requests.
    referrerPolicy: { policy: "same-origin" },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...(pageFolder ? inlineScriptHashes(pageFolder) : [])],
        imgSrc: ["'self'", "data:", "blob:"],
        mediaSrc: ["data:"],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
  });
}
