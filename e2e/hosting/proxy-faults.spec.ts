import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { request as httpsRequest } from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "@tilerace/engine";
import { WebSocket } from "ws";
import { chromiumOptions, LAN_NAME } from "../driving/chromium.ts";
import { ADMIN_SECRET, expect } from "../driving/fixtures.ts";
import { button } from "../driving/rooms.ts";
import { freePort } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { test as base } from "./install-machine.ts";
import { settingsAdvisedBy, startProxy } from "./proxy-examples.ts";

const chromium = chromiumOptions();
base.use({ launchOptions: { ...chromium, args: [...chromium.args, "--ignore-certificate-errors"] } });
base.skip(IS_SHORT, "The short form has the diagnosis's table of cases");

const test = base.extend({
  /** Starts a server behind an example from deploy/. `relay` may put something between the two. */
  async behind({ scratch, launch }, use) {
    const proxies = [];
    await use(async (file, { settings = {}, mistakes = {}, relay = (host) => host } = {}) => {
      const server = await launch({ ...settingsAdvisedBy(file), ADMIN_SECRET, ...settings });
      const [port, upstream] = [await freePort(), await relay(new URL(server.site).host)];
      const proxy = await startProxy(file, { folder: mkdtempSync(join(scratch, "proxy-")), port, upstream, mistakes });
      proxies.push(proxy);
      const ca = readFileSync(proxy.certificate);
      async function send(method, path, headers = {}, body?) {
        const sent = { host: `${LAN_NAME}:${port}`, "content-type": "application/json", ...headers };
        const request = httpsRequest({ host: "127.0.0.1", port, method, path: `/game/${path}`, headers: sent, ca });
        return (await once(request.end(JSON.stringify(body)), "response"))[0];
      }
      return { server, port, ca, send, site: `https://${LAN_NAME}:${port}/game/` };
    });
    for (const proxy of proxies) await proxy.stop();
  },
});

const without = (...headers) => Object.fromEntries(headers.map((name) => [`proxy_set_header ${name} `, "# "]));
const inCaddy = (...lines) => ({ "127.0.0.1:2567\n": `127.0.0.1:2567 {\n${lines.join("\n")}\n}\n` });
const PLAIN_HTTP = { " ssl http2": "" };
const HIDES_HOST = ["header_up Host {upstream_hostport}", "header_up -X-Forwarded-Host"];

/** Each has the mistakes in nginx's file and in Caddy's, the wrong settings, and the fault's title and a line of its cure. */
const CASES: [string, object, object, object, string?, string?][] = [
  ["nothing wrong", {}, {}, {}],
  [
    "no upgrade",
    without("Upgrade"),
    inCaddy("header_up -Upgrade"),
    {},
    "WebSockets do not get through",
    "$http_upgrade",
  ],
  ["no TRUST_PROXY", {}, {}, { TRUST_PROXY: "0" }, "TRUST_PROXY leaves out a proxy", "TRUST_PROXY=1"],
  ["TRUST_PROXY=2", {}, {}, { TRUST_PROXY: "2" }, "TRUST_PROXY counts too many proxies", "TRUST_PROXY=1"],
  [
    "no X-Forwarded-For",
    without("X-Forwarded-For"),
    inCaddy("header_up -X-Forwarded-For"),
    {},
    "The proxy hides visitors' addresses",
    "$proxy_add_x_forwarded_for",
  ],
  [
    "no X-Forwarded-Proto",
    without("X-Forwarded-Proto"),
    inCaddy("header_up -X-Forwarded-Proto"),
    {},
    "The proxy does not say https",
    "X-Forwarded-Proto $scheme",
  ],
  [
    "a hidden host",
    without("Host", "X-Forwarded-Host"),
    inCaddy(...HIDES_HOST),
    {},
    "The proxy hides the site's name",
    "PUBLIC_URL=SITE",
  ],
  [
    "another PUBLIC_URL",
    {},
    {},
    { PUBLIC_URL: "https://old.test" },
    "PUBLIC_URL is not this site's address",
    "PUBLIC_URL=SITE",
  ],
];

async function signIn(page, site) {
  await page.goto(`${site}admin`);
  await page.getByLabel("Secret").fill(ADMIN_SECRET);
  await button(page, "Sign in").click();
  return page;
}

async function expectDiagnosis(page, title?, line?) {
  if (title) {
    await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([`${title}.`]);
    await button(page, "Show details").click();
    await expect(page.getByRole("article")).toContainText(line);
  } else {
    await button(page, "Server").click();
    await expect(page.getByText("No fault found.")).toBeVisible();
    await expect(page.getByRole("article")).toHaveCount(0);
  }
}

for (const [name, inNginx, inCaddyfile, settings, title, line] of CASES) {
  for (const [file, mistakes] of Object.entries({ "nginx.conf": inNginx, Caddyfile: inCaddyfile })) {
    test(`/admin diagnoses ${name} behind deploy/${file}`, async ({ behind, visitor }) => {
      const { site } = await behind(file, { settings, mistakes });
      await expectDiagnosis(await signIn(await visitor(), site), title, line?.replace("SITE", site));
    });
  }
}

for (const [file, mistakes] of Object.entries({
  "nginx.conf": { "Connection $tilerace_connection;": "Connection $http_connection;" },
  Caddyfile: inCaddy(
    "header_up Host {hostport}",
    HIDES_HOST[1],
    "header_up X-Forwarded-Proto https",
    "trusted_proxies private_ranges",
  ),
})) {
  test(`the lines that /admin advises work in deploy/${file}`, async ({ behind, visitor }) => {
    const { site } = await behind(file, { mistakes });
    await expectDiagnosis(await signIn(await visitor(), site));
  });
}

test("/admin diagnoses a visit that goes round the proxy", async ({ behind, visitor }) => {
  const { server } = await behind("Caddyfile");
  const page = await signIn(await visitor(), server.site.replace("127.0.0.1", LAN_NAME));
  await expectDiagnosis(page, "TRUST_PROXY is set, with no proxy in front", "TRUST_PROXY=0");
});

test("on plain http a hidden host stops the sign-in, which then gives the cure", async ({ behind, visitor }) => {
  const { site } = await behind("nginx.conf", { mistakes: { ...PLAIN_HTTP, ...without("Host", "X-Forwarded-Host") } });
  const plain = site.replace("https", "http");
  const page = await signIn(await visitor(), plain);
  await expect(page.getByRole("alert")).toContainText(`Set PUBLIC_URL=${plain} and restart`);
});

test("a backup that takes longer than nginx waits for a reply is still answered", async ({ behind, scratch }) => {
  const slowStart = `--import data:text/javascript,${encodeURIComponent(
    'if (process.argv[2] === "backup") await new Promise((resolve) => setTimeout(resolve, 9000));',
  )}`;
  const { send } = await behind("nginx.conf", {
    settings: { NODE_OPTIONS: slowStart, DATA_DIR: join(scratch, "data") },
    mistakes: { client_max_body_size: "proxy_read_timeout 6s; client_max_body_size" },
  });
  const [cookie] = (await send("POST", "api/admin/session", {}, { secret: ADMIN_SECRET })).headers["set-cookie"];
  const reply = await text(await send("POST", "api/admin/backups", { cookie: cookie.split(";")[0] }));
  expect(reply).toMatch(/^ {4,}\{"ok":true/);
});

test("a thousand sockets all connect through Debian's nginx, set up as its example says", async ({ behind }) => {
  const { port, ca } = await behind("nginx.conf");
  const sockets = [];
  for (const _ of range(20)) {
    const batch = range(50).map(() => new WebSocket(`wss://127.0.0.1:${port}/game/api/lobby`, { ca }));
    for (const socket of batch) socket.on("message", () => socket.send(JSON.stringify({ token: "t".repeat(21) })));
    await Promise.allSettled(batch.map((socket) => once(socket, "open")));
    sockets.push(...batch);
  }
  const open = sockets.filter((socket) => socket.readyState === WebSocket.OPEN);
  for (const socket of open) socket.terminate();
  expect(open.length).toBe(1000);
});

test("the server does not close a connection that Caddy is keeping for its next request", async ({ behind }) => {
  let connections = 0;
  const counter = createServer();
  async function relay(host) {
    counter.on("connection", (near) => {
      const far = connect(Number(host.split(":")[1]), "127.0.0.1");
      connections++;
      near
        .on("error", () => far.destroy())
        .pipe(far)
        .on("error", () => near.destroy())
        .pipe(near);
    });
    await once(counter.listen(0, "127.0.0.1").unref(), "listening");
    return `127.0.0.1:${counter.address().port}`;
  }
  const { send } = await behind("Caddyfile", { relay });
  const post = async () => text(await send("POST", "api/access", {}, { code: "any" }));
  await post();
  // Longer than Node's own keep-alive, and than the server's deadline for a request.
  await sleep(13_000);
  expect([await post(), connections]).toEqual(["{}", 1]);
  counter.close();
});
