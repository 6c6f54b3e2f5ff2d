import { generateKeyPairSync, randomBytes } from "node:crypto";
import { Api } from "@tilerace/client";
import { MAX_PASSKEYS } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { describe, expect, test } from "vitest";
import { newAuthenticator } from "../testing/authenticator.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";
import { CHALLENGE_LIFETIME } from "./step-queries.ts";

async function openPasskeySite(dialect) {
  const site = await openSite({}, dialect);
  const address = site.site.replace("127.0.0.1", "localhost");
  return { site, origin: address.slice(0, -1), browser: () => new Api(address, nanoid()) };
}

async function register(api, authenticator, change) {
  const { ticket, options } = await api.call("POST me/passkeys/options");
  return api.call("POST me/passkeys", { body: { ticket, response: authenticator.create(options, change) } });
}

async function answer(api, authenticator, change) {
  const { ticket, options } = await api.call("POST sign-in/passkey/options");
  return { ticket, response: authenticator.get(options, change) };
}

async function signIn(api, body) {
  return api.call("POST sign-in/finish", { body: await api.call("POST sign-in/passkey", { body }) });
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a passkey signs a new browser in, until it is removed", async () => {
    const { origin, browser } = await openPasskeySite(dialect);
    const [ann, phone, later] = [browser(), browser(), browser()];
    const passkey = newAuthenticator(origin);
    const { id } = await ann.call("PUT me", { body: { name: "Ann" } });
    await register(ann, passkey);
    expect((await ann.call("POST me/passkeys/options")).options.excludeCredentials).toHaveLength(1);

    expect(await signIn(phone, await answer(phone, passkey))).toMatchObject({ id, isKept: true, isMember: false });
    expect((await phone.call("GET me")).id).toBe(id);

    const stored = (await ann.call("GET me/credentials")).find(({ kind }) => kind === "passkey");
    await ann.call("DELETE me/credentials/:id", { id: stored.id });
    expect(await refusalOf(signIn(later, await answer(later, passkey)))).toBe("unknown-passkey");
  });

  test("a wrong, reused, expired or someone else's answer lets nobody in", async () => {
    const { site, origin, browser } = await openPasskeySite(dialect);
    const [ann, eve] = [browser(), browser()];
    const passkey = newAuthenticator(origin);
    await register(ann, passkey);
    const { id: evesId } = await eve.call("GET me");

    const changes = {
      "another key": { key: generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey },
      "another challenge": { client: { challenge: "AAAA" } },
      "another site": { client: { origin: "https://example.org" } },
      "another port": { client: { origin: "http://localhost:1" } },
      "another relying party": { rpId: "example.org" },
      "a registration": { client: { type: "webauthn.create" } },
      "a frame": { client: { crossOrigin: true } },
      "backed up, yet bound to its device": { flags: 0x11 },
      "nobody present": { flags: 0 },
      "a counter that went back": { counter: 1 },
      "another user's handle": { response: { userHandle: Buffer.from(evesId).toString("base64url") } },
      "no handle": { response: { userHandle: undefined } },
      "no client data": { response: { clientDataJSON: 7 } },
    };
    for (const [name, change] of Object.entries(changes))
      expect(await refusalOf(signIn(eve, await answer(eve, passkey, change))), name).toBe("bad-passkey");

    const phone = browser();
    const right = await answer(phone, passkey);
    expect(await refusalOf(signIn(eve, right))).toBe("sign-in-expired");
    const proof = await phone.call("POST sign-in/passkey", { body: right });
    expect(await refusalOf(phone.call("POST sign-in/passkey", { body: right }))).toBe("sign-in-expired");
    expect(await refusalOf(eve.call("POST sign-in/finish", { body: proof }))).toBe("sign-in-expired");
    // A ticket is good only for its own step.
    const { ticket } = await eve.call("POST sign-in/passkey/options");
    expect(await refusalOf(eve.call("POST sign-in/finish", { body: { ticket } }))).toBe("sign-in-expired");
    await phone.call("POST sign-in/finish", { body: proof });
    expect(await refusalOf(phone.call("POST sign-in/finish", { body: proof }))).toBe("sign-in-expired");

    const late = await answer(eve, passkey);
    site.date.now += CHALLENGE_LIFETIME;
    expect(await refusalOf(signIn(eve, late))).toBe("sign-in-expired");
    expect((await eve.call("GET me")).id).toBe(evesId);
    expect(site.errors).toEqual([]);
  });
});

test("a new passkey is refused from another site, with someone else's id, or past the limit", async () => {
  const { site, origin, browser } = await openPasskeySite("SQLite");
  const [ann, eve] = [browser(), browser()];
  const passkey = newAuthenticator(origin);
  await register(ann, passkey);

  const refused = [
    register(eve, newAuthenticator(origin, passkey.id)),
    register(eve, newAuthenticator(origin, randomBytes(1024))),
    register(eve, newAuthenticator("https://example.org")),
    register(eve, newAuthenticator(origin), { rpId: "example.org" }),
    register(eve, newAuthenticator(origin), { client: { crossOrigin: true } }),
    register(eve, newAuthenticator(origin), { flags: 0 }),
  ];
  expect(await Promise.all(refused.map(refusalOf))).toEqual(refused.map(() => "bad-passkey"));
  expect((await eve.call("GET me")).isKept).toBe(false);
  expect(await refusalOf(site.guest().call("POST me/passkeys/options"))).toBe("no-passkeys-here");

  for (let count = 1; count < MAX_PASSKEYS; count++) await register(ann, newAuthenticator(origin));
  expect(await refusalOf(register(ann, newAuthenticator(origin)))).toBe("too-many-passkeys");
});

test("a player's passkeys share a user handle, which is random and not their public id", async () => {
  const { origin, browser } = await openPasskeySite("SQLite");
  const [ann, bo] = [browser(), browser()];
  const handleOf = async (api) => (await api.call("POST me/passkeys/options")).options.user.id;
  const { ticket, options } = await ann.call("POST me/passkeys/options");
  await ann.call("POST me/passkeys", { body: { ticket, response: newAuthenticator(origin).create(options) } });

  expect(Buffer.from(options.user.id, "base64url")).toHaveLength(64);
  expect(await handleOf(ann)).toBe(options.user.id);
  expect(await handleOf(bo)).not.toBe(options.user.id);
});

test("a byte order mark in the client's data, and transports that are no text, are passed over", async () => {
  const { origin, browser } = await openPasskeySite("SQLite");
  const [ann, phone] = [browser(), browser()];
  const passkey = newAuthenticator(origin);
  const prefix = "\uFEFF";
  await register(ann, passkey, { prefix, response: { transports: ["usb", { toString: 1 }] } });

  const { options } = await ann.call("POST me/passkeys/options");
  expect(options.excludeCredentials).toMatchObject([{ transports: ["usb"] }]);
  expect((await signIn(phone, await answer(phone, passkey, { prefix }))).id).toBe((await ann.call("GET me")).id);
});
