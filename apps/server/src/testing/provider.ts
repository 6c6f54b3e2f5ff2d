import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

/** Its signs need escaping in HTTP Basic. */
const CLIENT_SECRET = "s3cret/with+signs:and%more-0123456789";
const LOGIN_PAGE = `<!doctype html><title>School</title><link rel="icon" href="data:,">
  <form><label>User <input name="user"></label><button>Log in</button><button name="cancel" value="1">Cancel</button></form>`;

export const newSigningKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;

/**
 * A real OpenID Connect provider on loopback, which logs in whoever gives a name. Call `allow` with the site's address.
 * `intercept` can answer a request in its place, by returning true.
 */
export async function startProvider() {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const key = newSigningKey();
  let provider;

  async function logIn(request, response) {
    const query = new URL(request.url, issuer).searchParams;
    if (query.has("cancel")) return provider.interactionFinished(request, response, { error: "access_denied" });
    if (!query.has("user")) return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    const accountId = query.get("user");
    const grant = new provider.Grant({ accountId, clientId: "tilerace" });
    grant.addOIDCScope("openid profile");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const running = {
    issuer,
    key,
    environment: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: "tilerace",
      OIDC_CLIENT_SECRET: CLIENT_SECRET,
      OIDC_NAME: "School",
    },
    intercept: (_request, _response) => false,
    allow(site) {
      provider = new Provider(issuer, {
        clients: [{ client_id: "tilerace", client_secret: CLIENT_SECRET, redirect_uris: [`${site}signin/callback`] }],
        jwks: { keys: [{ ...key.export({ format: "jwk" }), kid: "key" }] },
        cookies: { keys: [CLIENT_SECRET] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        claims: { openid: ["sub"], profile: ["preferred_username"] },
        findAccount: (_, accountId) => ({
          accountId,
          claims: () => ({ sub: accountId, preferred_username: accountId }),
        }),
        ttl: { AccessToken: 60, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      });
      const serve = provider.callback();
      http.on("request", (request, response) => {
        const answer = request.url.startsWith("/interaction/") ? logIn : serve;
        if (!running.intercept(request, response)) answer(request, response);
      });
    },
    /** Goes through the provider as a new browser would, and gives the query that it sends back. */
    async visit(url, answer) {
      const cookies = new Map();
      for (let next = new URL(url); ;) {
        if (next.origin !== issuer) return next.search.slice(1);
        if (next.pathname.startsWith("/interaction/")) next.search = new URLSearchParams(answer).toString();
        const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
        const response = await fetch(next, { redirect: "manual", headers: { cookie } });
        for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
        if (!response.headers.has("location")) throw new Error(await response.text());
        next = new URL(response.headers.get("location"), next);
      }
    },
    stop() {
      http.closeAllConnections();
      http.close();
    },
  };
  return running;
}
