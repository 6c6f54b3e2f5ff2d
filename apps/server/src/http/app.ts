import { DECK_RATE } from "@tilerace/protocol";
import express, { Router, type Express } from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import { Admission } from "../auth/admission.ts";
import { limitRate, oneAtATime, readBodies, RequestRates } from "./request-limits.ts";
import { accessRoutes } from "../auth/access-code.ts";
import { adminRoutes } from "../moderation/routes.ts";
import { dailyRoutes } from "./daily.ts";
import { deckRoutes } from "../decks/routes.ts";
import { RateLimiters } from "../limits/rate-limiter.ts";
import { BruteForceLimiter } from "../limits/brute-force-limiter.ts";
import { guestCookieRoutes } from "../auth/guest-cookie.ts";
import { isReading } from "./input.ts";
import { meRoutes } from "../players/routes.ts";
import { monitoringRoutes } from "./monitoring.ts";
import { isOwnOrigin } from "../limits/origin.ts";
import { contestRoutes } from "../contests/routes.ts";
import { inlineScriptHashes, pageRoutes } from "./page.ts";
import { pictureRoutes } from "../pictures/routes.ts";
import { playerRoutes } from "./players.ts";
import { quickRoutes } from "../queue/routes.ts";
import { answerErrors, Refused } from "./refusal.ts";
import { replayRoutes } from "../records/routes.ts";
import { reportRoutes } from "./reports.ts";
import { roomRoutes } from "../room/routes.ts";
import { Sanctions } from "../auth/sanctions.ts";
import { doingWithout, type Services } from "./services.ts";
import { siteRoutes } from "../site/routes.ts";
import { soloHistoryRoutes } from "./solo-history.ts";
import { tournamentRoutes } from "../tournament/routes.ts";
import { Transfers } from "./transfers.ts";
import { watchRoutes } from "./watch.ts";

const JSON_ROUTES = [
  siteRoutes,
  roomRoutes,
  tournamentRoutes,
  contestRoutes,
  reportRoutes,
  quickRoutes,
  dailyRoutes,
  replayRoutes,
  watchRoutes,
  meRoutes,
  playerRoutes,
];

export interface AppParts extends Pick<
  Services,
  "settings" | "directory" | "store" | "calendar" | "clock" | "health" | "audit" | "erasures"
> {
  log: Logger;
  /** Without one, only the API and the sockets are served. */
  pageFolder?: string;
}

export function createApp({ log, pageFolder, ...parts }: AppParts): Express {
  const { clock } = parts;
  const base = { ...parts, log, guesses: new BruteForceLimiter(clock), ignoreFailure: doingWithout(log, clock) };
  const services = {
    ...base,
    admission: new Admission(base),
    rates: new RequestRates(clock),
    transfers: new Transfers(clock),
    deckWork: new RateLimiters(DECK_RATE),
  };
  const { settings, store } = services;
  const sanctions = new Sanctions(services);

  const api = Router()
    .use((request, response, next) => {
      // What a reply holds depends on who asked, and on the time of day.
      response.set("Cache-Control", "no-store");
      if (!isReading(request) && !isOwnOrigin(request, settings)) throw new Refused(403, "wrong-origin");
      next();
    })
    .use(limitRate(services.rates))
    // Before the access code, which is asked for by a page that already has its guest.
    .use(guestCookieRoutes(services))
    .use(accessRoutes(services))
    .use("/admin", adminRoutes(services))
    .use(sanctions.refuseBanned)
    .use(pictureRoutes(services), deckRoutes(services), soloHistoryRoutes(services))
    .use(readBodies(services.admission), sanctions.replaceStruckName)
    .use(JSON_ROUTES.map((routes) => routes(services)))
    .use(() => {
      throw new Refused(404, "not-found");
    });

  const site = Router().use("/api", api);
  if (pageFolder) site.use(pageRoutes(pageFolder, services));

  const app = express()
    .set("trust proxy", settings.trustProxy)
    .use(oneAtATime(), securityHeaders(pageFolder), monitoringRoutes(services, log));
  // Some proxies pass the base path on and some strip it, so the site answers both with it and without.
  if (settings.basePath) app.use(settings.basePath, site);
  return app.use(site).use(answerErrors(log, store));
}

/** Plain http on a LAN must work, so nothing here asks for https. That is the proxy's to demand. */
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
