import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { readSettings } from "../settings.ts";
import { limitHttpServer } from "./http-server.ts";

const NGINX = readFileSync(new URL("../../../../deploy/nginx.conf", import.meta.url), "utf8");
/** The default of `keepalive` in Caddy's http transport, which the shipped files do not change. */
const CADDY_SECONDS = 120;

async function keepAliveSeconds(environment) {
  const http = createServer((_request, response) => response.end());
  limitHttpServer(http, readSettings(environment));
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { headers } = await fetch(`http://127.0.0.1:${http.address().port}/`);
  http.close();
  return Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1]);
}

test("behind a proxy, an idle connection is kept for longer than the proxy keeps it, and otherwise briefly", async () => {
  for (const TRUST_PROXY of ["1", "loopback"])
    expect(await keepAliveSeconds({ TRUST_PROXY })).toBeGreaterThan(CADDY_SECONDS);
  const direct = await keepAliveSeconds({});
  expect(direct).toBeGreaterThan(Number(/keepalive_timeout (\d+)s/.exec(NGINX)[1]));
  expect(direct).toBeLessThan(CADDY_SECONDS);
});
