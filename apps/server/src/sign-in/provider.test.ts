import { sign } from "node:crypto";
import { FORMER_ACCOUNT_DAYS, SIGN_IN_LIFETIME } from "@tilerace/protocol";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../settings.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";
import { markedDeck } from "../testing/markers.ts";
import { openAdmin } from "../testing/operator.ts";
import { newSigningKey, startProvider } from "../testing/provider.ts";

async function openSchool(dialect = "SQLite", settings = {}) {
  const provider = await startProvider();
  onTestFinished(() => provider.stop());
  const { site, admin, tilerace } = await openAdmin(dialect, { ...provider.environment, ...settings });
  provider.allow(site.site);

  const begin = async (api, body = {}) => (await api.call("POST sign-in/provider", { body })).url;
  const callbackFor = async (api, user) => provider.visit(await begin(api), { user });
  const finish = async (api, query, choice) =>
    api.call("POST sign-in/finish", {
      body: { ...(await api.call("POST sign-in/callback", { body: { query } })), ...choice },
    });
  const signIn = async (api, user, choice) => finish(api, await callbackFor(api, user), choice);
  return { site, admin, tilerace, provider, begin, callbackFor, finish, signIn };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a guest keeps their player with an account, and is that player on a new browser", async () => {
    const { site, signIn } = await openSchool(dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    const { id } = await laptop.call("PUT me", { body: { name: "Ann" } });
    const deck = await laptop.call("POST decks/pairs", { body: markedDeck("Words", 4) });

    expect(await signIn(laptop, "ann")).toMatchObject({ id, name: "Ann", isKept: true, isMember: true });
    expect((await signIn(phone, "ann")).id).toBe(id);
    expect((await phone.call("GET decks")).own).toMatchObject([{ id: deck.id }]);
    expect(await phone.call("GET me/credentials")).toContainEqual(
      expect.objectContaining({ kind: "provider", label: "ann" }),
    );

    // The next person at a browser that is still signed in neither gets Ann's player nor takes the browser from her.
    expect((await signIn(site.guest(), "bo")).id).not.toBe(id);
    for (const user of ["bo", "cy"]) expect(await refusalOf(signIn(phone, user))).toBe("sign-out-first");
    expect((await phone.call("GET me")).id).toBe(id);
  });

  test("a ban holds against a new browser, a removed account and deleted data", async () => {
    const { site, admin, tilerace, signIn } = await openSchool(dialect, { REQUIRE_SIGN_IN: "rated" });
    const queue = (api) => refusalOf(api.call("POST quick/:game", { game: "link" }));
    const [troll, second, third] = [site.guest(), site.guest(), site.guest()];
    await troll.call("POST me/recovery-key");
    expect(await queue(troll)).toBe("sign-in-needed");
    const { id } = await signIn(troll, "troll");
    expect(await queue(troll)).toBe("accepted");
    const account = (await troll.call("GET me/credentials")).find(({ kind }) => kind === "provider");
    expect(await refusalOf(troll.call("DELETE me/credentials/:id", { id: account.id }))).toBe("account-needed");

    expect(await admin.get("players?search=TROLL")).toMatchObject([{ id, account: "troll" }]);
    await admin.act({ type: "ban", target: id });
    await site.holdClock(async () => {
      await signIn(second, "troll");
      expect(await queue(second)).toBe("banned");
    });
    await troll.call("DELETE me");
    expect(await refusalOf(signIn(third, "troll"))).toBe("banned");
    expect(await queue(third)).toBe("sign-in-needed");

    expect((await tilerace("audit")).out).toContain(`tilerace unban ${id}`);
    expect((await tilerace("unban", id)).code).toBe(0);
    expect((await signIn(third, "troll")).isMember).toBe(true);
  });

  test("a ban reaches the account of someone who has just deleted their data, for a month", async () => {
    const { site, admin, tilerace, signIn } = await openSchool(dialect, { REQUIRE_SIGN_IN: "rated" });
    async function comeAndGo(user) {
      const api = site.guest();
      await api.call("PUT me", { body: { name: "Troll" } });
      const { id } = await signIn(api, user);
      await site.guest().call("POST reports", { body: { kind: "name", player: id } });
      await api.call("DELETE me");
      return id;
    }
    const [gone, returned, forgotten] = [await comeAndGo("al"), await comeAndGo("bo"), await comeAndGo("cy")];
    const back = site.guest();
    await signIn(back, "bo");
    expect((await tilerace("audit")).out).toContain(`tilerace ban ${gone}`);

    for (const target of [gone, returned]) await admin.act({ type: "ban", target });
    expect(await refusalOf(signIn(site.guest(), "al"))).toBe("banned");
    expect(await refusalOf(back.call("POST quick/:game", { game: "link" }))).toBe("banned");
    await admin.act({ type: "unban", target: gone });
    expect(await refusalOf(signIn(site.guest(), "al"))).toBe("accepted");

    site.date.now += FORMER_ACCOUNT_DAYS * 24 * 60 * 60_000;
    await admin.signIn();
    expect(await admin.act({ type: "ban", target: forgotten })).toEqual({ reason: "not-found" });
  });

  test("a lost device takes along the account that it added, unless the owner signed in with that", async () => {
    const { site, signIn } = await openSchool(dialect);
    for (const user of ["owner", "thief"]) {
      const [phone, laptop] = [site.guest(), site.guest()];
      const { id } = await signIn(phone, user);
      if (user === "owner") await signIn(laptop, user);
      else await laptop.call("POST me/link", { body: await phone.call("POST me/device-code") });
      const lost = (await phone.call("GET me/credentials")).find(({ isCurrent }) => isCurrent);
      await laptop.call("DELETE me/credentials/:id", { id: lost.id });
      expect((await signIn(site.guest(), user)).id === id).toBe(user === "owner");
    }
  });

  test("a player who was banned before sign-in was required cannot free their account", async () => {
    const { site, admin, signIn } = await openSchool(dialect);
    const troll = site.guest();
    await admin.act({ type: "ban", target: (await signIn(troll, "troll")).id });
    const account = (await troll.call("GET me/credentials")).find(({ kind }) => kind === "provider");
    expect(await refusalOf(troll.call("DELETE me/credentials/:id", { id: account.id }))).toBe("banned");
  });
});

test("a wrong, reused, expired or someone else's callback lets nobody in", async () => {
  const { site, provider, begin, callbackFor, finish, signIn } = await openSchool();
  const [ann, eve] = [site.guest(), site.guest()];
  const { id } = await signIn(site.guest(), "ann");
  const { id: evesId } = await eve.call("GET me");
  const changed = (query, change) =>
    new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...change }).toString();

  const anns = await callbackFor(ann, "ann");
  expect(await refusalOf(finish(eve, anns))).toBe("sign-in-expired");
  // Her code under Eve's own state fails at the provider, which checks the PKCE verifier.
  const code = new URLSearchParams(await callbackFor(ann, "ann")).get("code");
  for (const change of [{ code }, { code: "made-up" }, { iss: "http://127.0.0.1:1" }])
    expect(await refusalOf(finish(eve, changed(await callbackFor(eve, "eve"), change)))).toBe("provider-failed");
  for (const query of ["", "code=x", changed(await callbackFor(eve, "eve"), { state: "made-up" })])
    expect(await refusalOf(finish(eve, query))).toBe("sign-in-expired");
  expect(await refusalOf(finish(eve, await provider.visit(await begin(eve), { cancel: "1" })))).toBe("provider-denied");

  expect((await finish(ann, anns)).id).toBe(id);
  expect(await refusalOf(finish(ann, anns))).toBe("sign-in-expired");
  const late = await callbackFor(eve, "ann");
  site.date.now += SIGN_IN_LIFETIME;
  expect(await refusalOf(finish(eve, late))).toBe("sign-in-expired");
  expect(await eve.call("GET me")).toMatchObject({ id: evesId, isKept: false });
  expect(site.errors).toEqual([]);
});

test("an ID token that is not the provider's, for this site, this sign-in and now, is refused", async () => {
  const { site, provider, begin, finish } = await openSchool();
  const encode = (json) => Buffer.from(JSON.stringify(json)).toString("base64url");
  const now = Math.floor(Date.now() / 1000);

  async function signInWith({ key = provider.key, alg = "RS256", ...claims }, { isShared, takes = 0 } = {}) {
    const api = site.guest();
    const url = await begin(api, { isShared });
    site.date.now += takes;
    const nonce = new URL(url).searchParams.get("nonce");
    const payload = { iss: provider.issuer, aud: "tilerace", sub: "ann", nonce, iat: now, exp: now + 600, ...claims };
    const signed = `${encode({ alg, kid: "key" })}.${encode(payload)}`;
    const idToken = `${signed}.${alg === "none" ? "" : sign("sha256", Buffer.from(signed), key).toString("base64url")}`;
    const tokens = JSON.stringify({ access_token: "token", token_type: "Bearer", id_token: idToken });
    provider.intercept = (request, response) =>
      request.url === "/token" && response.setHeader("content-type", "application/json").end(tokens);
    return refusalOf(finish(api, await provider.visit(url, { user: "ann" })));
  }

  expect(await signInWith({})).toBe("accepted");
  const forgeries = [
    { key: newSigningKey() },
    { alg: "none" },
    { iss: "http://127.0.0.1:1" },
    { aud: "another" },
    { aud: ["tilerace", "another"] },
    { aud: ["tilerace", "another"], azp: "another" },
    { azp: "another" },
    { nonce: "another" },
    { nonce: undefined },
    { exp: now - 600 },
    { sub: "" },
    { sub: undefined },
  ];
  for (const forgery of forgeries) expect(await signInWith(forgery), JSON.stringify(forgery)).toBe("provider-failed");
  expect(await signInWith({ aud: ["tilerace", "project"], azp: "tilerace" })).toBe("accepted");

  // On a shared computer, the login must be from after the sign-in began, by the provider's own clock.
  const earlier = { auth_time: now - 300 };
  expect(await signInWith(earlier, { isShared: true })).toBe("provider-session");
  expect(await signInWith(earlier)).toBe("accepted");
  expect(await signInWith(earlier, { isShared: true, takes: 300_000 })).toBe("accepted");
  expect(await signInWith({ ...earlier, iat: now - 300 }, { isShared: true })).toBe("accepted");
  for (const unknown of [{}, { auth_time: 0 }]) expect(await signInWith(unknown, { isShared: true })).toBe("accepted");
});

test("the secret is sent in each way until the provider takes it, and from then on in that way", async () => {
  const { site, provider, signIn } = await openSchool();
  const secret = provider.environment.OIDC_CLIENT_SECRET;
  const [escaped, plain] = [encodeURIComponent(secret), secret].map((text) => `Basic ${btoa(`tilerace:${text}`)}`);

  async function triesIfItTakes(wanted) {
    const tries = [];
    provider.intercept = ({ url, headers }, response) => {
      if (url !== "/token") return false;
      tries.push(headers.authorization ?? "body");
      if (tries.at(-1) !== wanted)
        return response.writeHead(401, { "content-type": "application/json" }).end('{"error":"invalid_client"}');
      if (wanted === plain) headers.authorization = escaped;
      return false;
    };
    return [await refusalOf(signIn(site.guest(), "ann")), ...tries];
  }

  expect(await triesIfItTakes(plain)).toEqual(["accepted", escaped, plain]);
  expect(await triesIfItTakes("body")).toEqual(["accepted", plain, "body"]);
  expect(await triesIfItTakes("body")).toEqual(["accepted", "body"]);
  expect(await triesIfItTakes("nothing")).toEqual(["provider-failed", "body", escaped, plain]);
});

test("the provider must name OIDC_ISSUER as its issuer, with or without a last slash", async () => {
  const provider = await startProvider();
  onTestFinished(() => provider.stop());
  const realm = `${provider.issuer}/realm`;
  const site = await openSite({ ...provider.environment, OIDC_ISSUER: `${realm}/.well-known/openid-configuration` });
  provider.allow(site.site);

  const outcomes = [];
  for (const issuer of [realm, `${realm}/`, `${realm}/other`, provider.issuer, "none"]) {
    const metadata = JSON.stringify({ issuer, authorization_endpoint: `${realm}/auth` });
    provider.intercept = (_request, response) => response.setHeader("content-type", "application/json").end(metadata);
    outcomes.push(await refusalOf(site.guest().call("POST sign-in/provider", { body: {} })));
  }
  expect(outcomes).toEqual(["accepted", "accepted", "provider-failed", "provider-failed", "provider-failed"]);
});

test("an account has no label if the provider fails to give its name, or gives someone else's", async () => {
  const { site, provider, signIn } = await openSchool();
  for (const status of [500, 200]) {
    const api = site.guest();
    provider.intercept = ({ url }, response) =>
      url === "/me" &&
      response.writeHead(status, { "content-type": "application/json" }).end('{"sub":"bo","name":"Bo"}');
    await signIn(api, `ann${status}`);
    expect((await api.call("GET me/credentials")).find(({ kind }) => kind === "provider").label).toBeUndefined();
  }
});

test("a provider that is down, failing or silent is named as that, and guests play on", async () => {
  const { site, provider, begin, callbackFor, finish, signIn } = await openSchool();
  const ann = site.guest();
  const query = await callbackFor(ann, "ann");
  provider.intercept = (request) => request.socket.destroy();
  expect([await refusalOf(begin(ann)), await refusalOf(finish(ann, query))]).toEqual([
    "provider-down",
    "provider-down",
  ]);
  provider.intercept = (_request, response) => response.writeHead(502).end("Bad Gateway");
  expect(await refusalOf(begin(ann))).toBe("provider-down");

  provider.intercept = (_request, response) =>
    response.writeHead(200, { "content-type": "application/json" }).write("{");
  let outcome;
  const waiting = refusalOf(begin(ann)).then((reason) => (outcome = reason));
  await site.enter(ann, await ann.openRoom(), "Ann");
  expect(outcome).toBeUndefined();
  expect(await waiting).toBe("provider-down");

  provider.intercept = () => false;
  expect((await signIn(ann, "ann")).isMember).toBe(true);
}, 30_000);

test("the redirect is built from PUBLIC_URL, and a shared computer has the provider ask again", async () => {
  const { site, begin } = await openSchool("SQLite", { PUBLIC_URL: "https://example.org/game" });
  const asked = async (body) => Object.fromEntries(new URL(await begin(site.guest(), body)).searchParams);
  expect(await asked()).toMatchObject({
    redirect_uri: "https://example.org/game/signin/callback",
    code_challenge_method: "S256",
  });
  expect(await asked()).not.toHaveProperty("prompt");
  expect(await asked({ isShared: true })).toMatchObject({ prompt: "login", max_age: "1200" });

  const headers = { origin: site.site.slice(0, -1), authorization: `Bearer ${"a".repeat(32)}` };
  const fromLan = await fetch(`${site.site}api/sign-in/provider`, { method: "POST", headers });
  expect(await fromLan.json()).toEqual({ reason: "other-address" });
});

test("the provider's settings are checked at the start, and a message never shows the secret", () => {
  const given = { OIDC_CLIENT_ID: "tilerace", OIDC_CLIENT_SECRET: "hunter2" };
  const providerOf = (issuer) => readSettings({ ...given, OIDC_ISSUER: issuer }).provider;
  expect(providerOf("https://id.example.org/realm/.well-known/openid-configuration")).toMatchObject({
    issuer: "https://id.example.org/realm",
    name: "id.example.org",
  });
  for (const issuer of ["http://id.example.org", "id.example.org", "https://id.example.org/?realm=1"])
    expect(() => providerOf(issuer)).toThrow(/^OIDC_ISSUER must be an https address/);
  expect(() => providerOf(undefined)).toThrow(
    "Sign-in through OpenID Connect needs both OIDC_ISSUER and OIDC_CLIENT_ID.",
  );
});
