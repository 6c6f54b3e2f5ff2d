import type { Millis, Seconds } from "@tilerace/engine";
import { normalizeText, type Clock } from "@tilerace/protocol";
import * as oidc from "openid-client";
import type { Logger } from "pino";
import { Refused } from "../http/refusal.ts";
import { hashOf } from "../secrets.ts";
import type { ProviderSettings } from "../settings.ts";
import type { Account } from "./account-queries.ts";
import type { StepData } from "./step-queries.ts";

/** For each request. The page gives up on the first step after ten seconds. */
const TIMEOUT: Seconds = 6;
/** The library renews the provider's keys by itself, but not its addresses. */
const CONFIGURATION_MAX_AGE: Millis = 60 * 60_000;
const MAX_LABEL_LENGTH = 100;

/** The provider did not answer, or its server failed. */
class ProviderDown extends Error {}

/** The site's OpenID Connect provider, by the authorization code flow. Nothing but a sign-in ever waits for it. */
export class Provider {
  readonly #settings: ProviderSettings;
  readonly #clock: Clock;
  readonly #log: Logger;
  #known: { configuration: oidc.Configuration; at: Millis } | undefined;
  #discovering: Promise<oidc.Configuration> | undefined;

  constructor(settings: ProviderSettings, clock: Clock, log: Logger) {
    this.#settings = settings;
    this.#clock = clock;
    this.#log = log;
  }

  /** With `isFresh`, the provider must ask who this is, and not go by a session that the last person left. */
  begin(redirect: string, isFresh: boolean): Promise<{ url: string; state: string; step: StepData<"provider"> }> {
    return this.#explainFailure(async () => {
      // It is asked each time, so that nobody is sent on to a provider that is down.
      const discovered = await this.#discover();
      const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
      const url = oidc.buildAuthorizationUrl(discovered, {
        redirect_uri: redirect,
        scope: "openid profile",
        state,
        nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        ...(isFresh && { prompt: "login" }),
      });
      return { url: url.href, state, step: { verifier, nonce, redirect } };
    });
  }

  /** Trades the code in `query` for the account that has signed in. Its tokens are not kept. */
  finish(query: URLSearchParams, state: string, { verifier, nonce, redirect }: StepData<"provider">): Promise<Account> {
    return this.#explainFailure(async () => {
      const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce, idTokenExpected: true };
      const callback = new URL(`?${query.toString()}`, redirect);
      const tokens = await oidc.authorizationCodeGrant(await this.#configuration(), callback, checks);
      const { iss, sub, preferred_username: username, name } = tokens.claims()!;
      if (sub === "") throw new Error("The ID token has an empty subject");
      const label = [username, name].find((claim) => typeof claim === "string");
      return {
        hash: hashOf(JSON.stringify([iss, sub])),
        issuer: iss,
        label:
          normalizeText(
            Array.from(label ?? "")
              .slice(0, MAX_LABEL_LENGTH)
              .join(""),
          ) || null,
      };
    });
  }

  async #configuration(): Promise<oidc.Configuration> {
    const known = this.#known;
    return known && this.#clock.now() - known.at < CONFIGURATION_MAX_AGE ? known.configuration : this.#discover();
  }

  /** A class that signs in together shares one request. */
  #discover(): Promise<oidc.Configuration> {
    const { issuer, clientId } = this.#settings;
    const url = new URL(issuer);
    // The settings allow plain http only on this machine. The second option checks each ID token's signature.
    const execute = [
      ...(url.protocol === "http:" ? [oidc.allowInsecureRequests] : []),
      oidc.enableNonRepudiationChecks,
    ];
    const options = { execute, timeout: TIMEOUT, [oidc.customFetch]: fetchFromProvider };
    return (this.#discovering ??= oidc
      .discovery(url, clientId, undefined, clientAuthOf(this.#settings), options)
      .then((configuration) => {
        this.#known = { configuration, at: this.#clock.now() };
        return configuration;
      })
      .finally(() => (this.#discovering = undefined)));
  }

  /** The log gets only messages and codes, as the library's errors can hold tokens. */
  async #explainFailure<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const causes = causesOf(error);
      const isRefusal = error instanceof oidc.AuthorizationResponseError;
      if (isRefusal && error.error === "access_denied") throw new Refused(403, "provider-denied");
      const code = causes.map((cause) => (cause as { error?: unknown }).error).find((each) => typeof each === "string");
      const cause = causes.map(({ message }) => message).join(": ");
      this.#log.warn({ cause, code: code?.slice(0, MAX_LABEL_LENGTH) }, "A sign-in through OIDC_ISSUER failed");
      const isDown = causes.some((each) => each instanceof ProviderDown) || code === "temporarily_unavailable";
      throw isDown ? new Refused(503, "provider-down") : new Refused(403, "provider-failed");
    }
  }
}

/** HTTP Basic is the specification's default, so it is used unless the provider lists only other methods. */
function clientAuthOf({ clientSecret }: ProviderSettings): oidc.ClientAuth {
  if (clientSecret === undefined) return oidc.None();
  return (server, ...rest) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes("client_secret_basic") ?? true;
    return (takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(clientSecret)(server, ...rest);
  };
}

/** It reads the whole body, so that a provider which stalls half way counts as down too. */
const fetchFromProvider: oidc.CustomFetch = async (url, options) => {
  try {
    const response = await fetch(url, options as RequestInit);
    if (response.status >= 500) throw new Error(`It answered ${response.status}`);
    await response.clone().arrayBuffer();
    return response;
  } catch (cause) {
    throw new ProviderDown(`${new URL(url).origin} is out of reach`, { cause });
  }
};

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
