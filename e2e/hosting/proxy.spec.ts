import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get as httpGet } from "node:http";
import { get as httpsGet } from "node:https";
import { text } from "node:stream/consumers";
import { MAX_PICTURE_BYTES } from "@tilerace/protocol";
import { expectPainted, linkPairs, ownBoard } from "../driving/boards.ts";
import { chromiumOptions, LAN_NAME } from "../driving/chromium.ts";
import { expect } from "../driving/fixtures.ts";
import { begin, chooseSize, expectSettings, hostRoom, joinRoom, resultRows } from "../driving/rooms.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { freePort } from "../driving/server.ts";
import { test } from "./install-machine.ts";
import { EXAMPLES, settingsAdvisedBy, startProxy } from "./proxy-examples.ts";

// The proxy's certificate is the test's own. Playwright's ignoreHTTPSErrors would not reach the service worker.
const chromium = chromiumOptions();
test.use({ launchOptions: { ...chromium, args: [...chromium.args, "--ignore-certificate-errors"] } });

/** Uploads as many zeros as a picture may have bytes, and gives the reason of the refusal. */
function uploadZeros(page, code, authorization) {
  const upload = async ([route, headers, size]) => {
    const reply = await fetch(route, { method: "POST", headers, body: new Blob([new Uint8Array(size)]) });
    return (await reply.json()).reason;
  };
  return page.evaluate(upload, [`api/rooms/${code}/picture`, { authorization }, MAX_PICTURE_BYTES]);
}

for (const file of EXAMPLES) {
  test(`two browsers race through deploy/${file} at /game/, and play alone once it answers 502`, async ({
    scratch,
    launch,
    visitor,
  }) => {
    test.skip(IS_SHORT && file !== EXAMPLES[0], "The short form has one proxy");
    const server = await launch(settingsAdvisedBy(file));
    const port = await freePort();
    const proxy = await startProxy(file, { folder: scratch, port, upstream: new URL(server.site).host });
    try {
      const site = `https://${LAN_NAME}:${port}/game/`;
      const [ann, bo] = [await visitor(), await visitor()];
      const sockets = [];
      const failures = [];
      const heard = [];
      bo.on("websocket", (socket) => {
        sockets.push(socket.url());
        socket.on("framereceived", ({ payload }) => heard.push(payload));
      });
      bo.on("response", (reply) => reply.status() >= 400 && failures.push(reply.url()));

      const opening = ann.waitForRequest("**/api/rooms");
      const invitation = await hostRoom(ann, site.slice(0, -1), "Ann");
      expect(invitation.slice(0, -6)).toBe(`${site}r/`);
      await expect(ann.locator("input[readonly]")).toHaveValue(invitation);
      await joinRoom(bo, invitation, "Bo");
      await chooseSize(ann, 4, 4);
      await expectSettings(bo, "4 × 4");

      await begin([ann, bo]);
      await linkPairs(bo);
      await linkPairs(ann);
      for (const page of [ann, bo]) expect((await resultRows(page)).map((row) => row[1])).toEqual(["Bo", "Ann"]);
      const root = `wss://${LAN_NAME}:${port}/game/`;
      await expect
        .poll(() => sockets.toSorted((a, b) => a.localeCompare(b)))
        .toEqual([`${root}api/lobby`, expect.stringContaining(`${root}socket/`)]);
      await expect.poll(() => heard).toContain('{"type":"changed"}');
      expect(failures).toEqual([]);

      const { authorization } = (await opening).headers();
      expect(await uploadZeros(ann, invitation.slice(-6), authorization)).toBe("not-a-picture");
      expect(await uploadZeros(bo, invitation.slice(-6), `Bearer ${randomUUID()}`)).toBe("not-host");

      // A room leaves the line to the race, and the home page keeps the files.
      await bo.goto(site);
      await bo.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await server.stop();
      expect(await ann.evaluate(async () => (await fetch("healthz")).status)).toBe(502);
      await bo.goto(`${site}play/slide`);
      await expectPainted(bo, ownBoard(bo));
      await bo.goto(`${site}play/link?seed=offline&size=4x4`);
      await linkPairs(bo);
      await expect(bo.getByRole("heading", { name: "Cleared" })).toBeVisible();
    } finally {
      await proxy.stop();
    }
  });
}

/** Stands between the proxy and the server, and lists the paths that reach the server. */
async function countingRelay({ site }) {
  const paths = [];
  const relay = createServer(({ url, headers }, response) => {
    paths.push(url);
    httpGet(new URL(url, site), { headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return { paths, upstream: `127.0.0.1:${relay.address().port}`, close: () => relay.close() };
}

for (const { kind, environment, requests } of [
  { kind: "public", environment: {}, requests: 1 },
  { kind: "private", environment: { ACCESS_CODE: "blue heron" }, requests: 2 },
]) {
  test(`behind nginx, two viewers of a ${kind} site cost it ${requests} of their two requests for a piece`, async ({
    scratch,
    launch,
    request,
  }) => {
    const server = await launch({ ...settingsAdvisedBy("nginx.conf"), ...environment });
    const headers = { authorization: `Bearer ${randomUUID()}` };
    if (kind === "private") await request.post(`${server.site}api/access`, { data: { code: environment.ACCESS_CODE } });
    const cookie = (await request.storageState()).cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
    const { code } = await (await request.post(`${server.site}api/rooms`, { headers, data: {} })).json();

    const [relay, port] = [await countingRelay(server), await freePort()];
    const proxy = await startProxy("nginx.conf", { folder: scratch, port, upstream: relay.upstream });
    async function view(path, sent = { cookie }) {
      const options = { host: "127.0.0.1", port, path, headers: sent, ca: readFileSync(proxy.certificate) };
      const [reply] = await once(httpsGet(options), "response");
      return { status: reply.statusCode, body: await text(reply) };
    }
    const countOf = (path) => relay.paths.filter((each) => each === path).length;

    try {
      const tuneIn = `/game/api/broadcasts/${code}`;
      await view(tuneIn);
      const { tape, latest } = JSON.parse((await view(tuneIn)).body);
      // They ask together for the piece that is not out yet, and in turn for one that is.
      const [next, last] = [latest + 1, latest].map((number) => `${tuneIn}/pieces/${tape}-${number}`);
      const replies = [...(await Promise.all([view(next), view(next)])), await view(last), await view(last)];

      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
      expect([replies[1], replies[3]]).toEqual([replies[0], replies[2]]);
      expect([next, last, tuneIn].map(countOf)).toEqual([requests, requests, 2]);
      expect((await view(last, {})).status).toBe(kind === "private" ? 403 : 200);
    } finally {
      await proxy.stop();
      relay.close();
    }
  });
}
