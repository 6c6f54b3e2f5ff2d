import type { RequestListener } from "node:http";
import type { Services } from "../http/services.ts";
import { nextTurn } from "../limits/turns.ts";

const TUNING_IN = /^\w+(\?|$)/;

/**
 * Stands in front of Express, so that a crowd does not hold up the races on its thread. A piece that is in memory, or on
 * its way there, is answered here. A private server's pieces need the route's check of who is asking.
 */
export function withFastPath(app: RequestListener, { sharedReplies, settings, site }: Services): RequestListener {
  const prefixes = [`${settings.basePath}/api/broadcasts/`, "/api/broadcasts/"];
  // One newcomer at a time waits for a turn, behind the pieces. So few are half served, which keeps collections short.
  let lastNewcomer = Promise.resolve();

  return (request, response) => {
    const { method, url = "" } = request;
    // A pipelined request has no socket yet, and Express limits how many of those may wait.
    const prefix = method === "GET" && response.socket && prefixes.find((each) => url.startsWith(each));
    if (!prefix) return app(request, response);
    const path = url.slice(prefix.length);
    const passOn = (): unknown => request.socket.destroyed || app(request, response);
    if (TUNING_IN.test(path)) return void (lastNewcomer = lastNewcomer.then(nextTurn)).then(passOn);

    const known = !site.isPrivate && sharedReplies.find(path);
    if (!known) return app(request, response);
    // After a failure, the route tries again and gives the reason.
    void known
      .catch(() => undefined)
      .then(async (reply) => {
        await nextTurn();
        if (reply) response.writeHead(200, reply.headers).end(reply.body);
        else passOn();
      });
  };
}
