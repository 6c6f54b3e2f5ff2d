import { Router, type Request, type RequestHandler } from "express";
import { bearerOf } from "../auth/requester.ts";
import { Metrics } from "../operations/metrics.ts";
import { isSameSecret } from "../secrets.ts";
import { Refused } from "./refusal.ts";
import type { AppParts } from "./services.ts";

/** Tells `tilerace drain` which process answered. The id is no secret: it is in every socket's URL. */
export const PROCESS_HEADER = "Tilerace-Process";

/** The health checks and the metrics. Mount it first, so that it can time and log the other routes' replies. */
export function monitoringRoutes({ settings: { metricsToken, basePath }, health, directory, log }: AppParts): Router {
  const metrics = metricsToken === undefined ? undefined : new Metrics(health, () => directory.load());
  const paths = (name: string): string[] => [`/${name}`, `${basePath}/${name}`];

  const observe: RequestHandler = (request, response, next) => {
    const start = performance.now();
    response.once("finish", () => {
      const seconds = (performance.now() - start) / 1000;
      const answer = { method: request.method, route: patternOf(request), status: response.statusCode };
      const reason = response.locals.refusal as string | undefined;
      log.debug({ ...answer, reason, seconds }, "Answered a request");
      metrics?.requests.observe(answer, seconds);
      if (reason) metrics?.refusals.inc({ reason });
    });
    next();
  };

  const router = Router()
    .get(paths("healthz"), (_request, response) => {
      const { id, isOutOfRotation } = directory.status();
      response.set({ "Cache-Control": "no-store", [PROCESS_HEADER]: id });
      if (isOutOfRotation) throw new Refused(503, "room-moving");
      response.type("text").send("ok");
    })
    .get(paths("readyz"), async (_request, response) => {
      response.set("Cache-Control", "no-store");
      if (!(await health.isDatabaseUp())) throw new Refused(503, "database-down");
      const { isOutOfRotation, canReachOthers } = directory.status();
      if (isOutOfRotation || !canReachOthers) throw new Refused(503, "room-moving");
      response.type("text").send("ok");
    })
    .get(paths("metrics"), async (request, response) => {
      if (!metrics || !metricsToken) throw new Refused(404, "not-found");
      if (!isSameSecret(bearerOf(request) ?? "", metricsToken)) throw new Refused(401, "bad-token");
      response.set({ "Cache-Control": "no-store", "Content-Type": metrics.registry.contentType });
      response.end(await metrics.registry.metrics());
    });
  return metrics || log.isLevelEnabled("debug") ? router.use(observe) : router;
}

/** The path itself is never logged, because a room's code or a replay's id gives access to it. */
function patternOf(request: Request): string {
  const path = (request.route as { path: unknown } | undefined)?.path;
  return typeof path === "string" ? path : "other";
}
