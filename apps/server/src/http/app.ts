import express, { Router, type Express } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import { dailyRoutes } from "./daily.ts";
import { Guesses } from "./guesses.ts";
import { meRoutes } from "./me.ts";
import { pageRoutes } from "./page.ts";
import { pictureRoutes } from "./pictures.ts";
import { playerRoutes } from "./players.ts";
import { quickRoutes } from "./quick.ts";
import { answerErrors, Refused } from "./refusal.ts";
import { replayRoutes } from "./replays.ts";
import { roomRoutes } from "./rooms.ts";
import type { Services } from "./services.ts";
import { siteRoutes } from "./site.ts";
import { watchRoutes } from "./watch.ts";

const MOST_BODY_BYTES = 8192;

const JSON_ROUTES = [
  siteRoutes,
  roomRoutes,
  quickRoutes,
  dailyRoutes,
  replayRoutes,
  watchRoutes,
  meRoutes,
  playerRoutes,
];

export interface AppParts extends Omit<Services, "guesses"> {
  log: Logger;
  /** Without one, only the API and the sockets are served. */
  pageFolder?: string;
}

export function createApp({ log, pageFolder, ...parts }: AppParts): Express {
  const services = { ...parts, guesses: new Guesses(parts.clock) };
  const { settings, db } = services;

  const api = Router()
    .use((_request, response, next) => {
      // What a reply holds depends on who asked, and on the time of day.
      response.set("Cache-Control", "no-store");
      next();
    })
    .use(pictureRoutes(services))
    .use(express.json({ limit: MOST_BODY_BYTES }))
    .use(JSON_ROUTES.map((routes) => routes(services)))
    .use(() => {
      throw new Refused(404, "not-found");
    });

  const site = Router()
    .get("/healthz", (_request, response) => void response.type("text").send("ok"))
    .use("/api", api);
  if (pageFolder) site.use(pageRoutes(pageFolder, services));

  const app = express().set("trust proxy", settings.trustProxy).use(securityHeaders());
  // Some proxies pass the base path on and some strip it, so the site answers both with it and without.
  if (settings.basePath) app.use(settings.basePath, site);
  return app.use(site).use(answerErrors(log, db));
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
