import { get } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { openSite } from "../testing/live-site.ts";

const EMBEDS = ["embed/r/ABCDEF", "embed/t/abcdef", "embed/replay/0123456789abcdefghijkmnp"];
const OTHERS = [
  ["", "me", "admin", "r/ABCDEF", "r/ABCDEF/broadcast", "replay/abc", "match/abc", "api/site", "assets/embed/r/ABCDEF"],
  ["embed", "embed/r", "embed/r/", "embed/me/ABCDEF", "embed/r/ABCDEF/projector", "me/embed/r/ABCDEF"],
  ["EMBED/r/ABCDEF", "%65mbed/r/ABCDEF", "embed%2Fr/ABCDEF", "embed/r/%", "embed/r/A%22%3E", "/embed/r/ABCDEF"],
  ["embed/r/..", "embed/r/../../me", "embed/r/..%2F..%2Fme", "embed/r/%2e%2e", "me/../embed/r/ABCDEF"],
  ["me?/embed/r/ABCDEF", "me%3F/embed/r/ABCDEF"],
].flat();

/** `fetch` would resolve the dot segments first. */
async function framingOf(site, path, headers = {}) {
  const { hostname, port } = new URL(site.site);
  const response = await new Promise((resolve, reject) =>
    get({ hostname, port, path, headers }, resolve).on("error", reject),
  );
  const html = await text(response);
  const policy = response.headers["content-security-policy"];
  return {
    ancestors: /frame-ancestors ([^;]*)/.exec(policy)?.[1],
    options: response.headers["x-frame-options"],
    scripts: /script-src ([^;]*)/.exec(policy)?.[1],
    screen: /<meta name="embed" content="([^"]*)"/.exec(html)?.[1],
    isReturning: html.includes('name="returning"'),
  };
}

const CLOSED = { ancestors: "'self'", options: "SAMEORIGIN", screen: undefined };

describe.each([
  ["with no base path", "", "/"],
  ["under a base path", "/game", "/game/"],
  ["behind a proxy that strips the base path", "/game", "/"],
])("%s", (_, BASE_PATH, root) => {
  test("only an embed may be framed, and it is tied to its screen", async () => {
    const site = await openSite(BASE_PATH ? { BASE_PATH } : {});
    for (const screen of EMBEDS) {
      const open = { ancestors: undefined, options: undefined, scripts: "'self'", screen, isReturning: false };
      expect(await framingOf(site, `${root}${screen}?t=12`)).toEqual(open);
    }
    for (const path of OTHERS) expect(await framingOf(site, root + path), path).toMatchObject(CLOSED);
  });
});

test("a base path of /embed does not open its rooms to frames", async () => {
  const site = await openSite({ BASE_PATH: "/embed" });
  expect(await framingOf(site, "/embed/r/ABCDEF")).toMatchObject(CLOSED);
  expect(await framingOf(site, "/embed/embed/r/ABCDEF")).toMatchObject({ screen: "embed/r/ABCDEF" });
});

test("an embed is not told of a returning guest", async () => {
  const site = await openSite();
  const stored = await fetch(`${site.site}api/browser/guest`, {
    method: "PUT",
    headers: { authorization: `Bearer ${"x".repeat(21)}`, "content-type": "application/json" },
    body: JSON.stringify({ name: "Ann" }),
  });
  const cookie = stored.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  const pages = [await framingOf(site, "/r/ABCDEF", { cookie }), await framingOf(site, "/embed/r/ABCDEF", { cookie })];
  expect(pages.map(({ isReturning }) => isReturning)).toEqual([true, false]);
});
