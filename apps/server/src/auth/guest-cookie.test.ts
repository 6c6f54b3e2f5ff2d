import { expect, test } from "vitest";
import { openSite } from "../testing/live-site.ts";

const TOKEN = "a-token-that-is-long-enough";
const ANN = { name: "安; Ann.", avatar: 7, isLinked: true };

function keep(site, headers = {}) {
  return fetch(`${site.site}api/browser/guest`, {
    method: "PUT",
    headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json", ...headers },
    body: JSON.stringify(ANN),
  });
}

const cookiesOf = ({ headers }) => headers.getSetCookie().map((line) => line.split(";")[0]);
const read = async (site, route, cookie, headers = {}) =>
  (await fetch(`${site.site}api/${route}`, { headers: { cookie, ...headers } })).json();

test("a cookie gives a guest back, under a base path and on a private server, and no page holds the token", async () => {
  const site = await openSite({ BASE_PATH: "/games", ACCESS_CODE: "blue giraffe 42" });
  const response = await keep(site);
  expect(response.headers.getSetCookie().map((line) => line.replace(/^[^;]*; /, ""))).toEqual([
    "Max-Age=34560000; Path=/games/api/browser/guest; HttpOnly; SameSite=Strict",
    "Max-Age=34560000; Path=/games/; HttpOnly; SameSite=Lax",
  ]);

  const [guest, known] = cookiesOf(response);
  expect(await read(site, "browser/guest", guest)).toEqual({ guest: { ...ANN, token: TOKEN } });
  expect(await site.page("", { cookie: known })).toContain('<meta name="returning" />');
  expect(await site.page("", { cookie: `${guest}; ${known}` })).not.toContain(TOKEN);
  expect(await site.page("")).not.toContain("returning");
});

test("the cookie opens no other route, another site cannot set it, and one that is damaged or another server's is ignored", async () => {
  const site = await openSite({ TRUST_PROXY: "1" });
  const [guest] = cookiesOf(await keep(site));
  expect(await read(site, "me", guest)).toEqual({ reason: "bad-token" });
  expect(await read(site, "browser/guest", guest.slice(0, -9))).toEqual({});
  expect(await read(site, "browser/guest", guest, { "x-forwarded-host": "127.0.0.1:1" })).toEqual({});

  const forged = await keep(site, { origin: "https://elsewhere.example" });
  expect([forged.status, cookiesOf(forged)]).toEqual([403, []]);
});
