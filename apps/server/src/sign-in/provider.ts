import type { Millis, Seconds } from "@tilerace/engine";
import { normalizeText, SIGN_IN_LIFETIME, type Clock, type Instant } from "@tilerace/protocol";
import * as oidc from "openid-client";
import type { Logger } from "pino";
import { Refused } from "../http/refusal.ts";
import { hashOf } from "../secrets.ts";
import type { ProviderSettings } from "../settings.ts";
import type { Account } from "./account-queries.ts";
import { clientAuthsOf, isClientRefusal } from "./client-auth.ts";
import type { StepData } from "./step-queries.ts";

/** For each request. The page gives up on the first step after ten seconds. */
const TIMEOUT: Seconds = 6;
const METADATA_MAX_AGE: Millis = 60 * 60_000;
/** How long before a sign-in began the provider may have asked who this is, for it to count as fresh. */
const FRESHNESS_TOLERANCE: Seconds = 30;
const MAX_LABEL_LENGTH = 100;

type Tokens = Awaited<ReturnType<typeof oidc.authorizationCodeGrant>>;

/** The provider did not answer, or its server failed. */
class ProviderDown extends Error {}

/** The site's OpenID Connect provider, by the authorization code flow. Nothing but a sign-in ever waits for it. */
export class Provider {
  readonly #settings: ProviderSettings;
  readonly #clock: Clock;
  readonly #log: Logger;
  #known: { metadata: oidc.ServerMetadata; at: Millis } | undefined;
  #discovering: Promise<oidc.ServerMetadata> | undefined;
  /** The index of the way to send the secret that last worked. Providers lock out a client that keeps failing. */
  #clientAuth = 0;

  constructor(settings: ProviderSettings, clock: Clock, log: Logger) {
    this.#settings = settings;
    this.#clock = clock;
    this.#log = log;
  }

  /** With `isFresh`, the provider must ask who this is, and not go by a session that the last person left. */
  begin(
    redirect: string,
    isFresh: boolean,
    now: Instant,
  ): Promise<{ url: string; state: string; step: StepData<"provider"> }> {
    return this.#explainFailure(async () => {
      // It is asked each time, so that nobody is sent on to a provider that is down.
      const discovered = this.#configure(await this.#discover());
      const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
      const url = oidc.buildAuthorizationUrl(discovered, {
        redirect_uri: redirect,
        scope: "openid profile",
        state,
        nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        // Only `max_age` obliges the provider to say when it last asked. Some refuse zero, or ask without end.
        ...(isFresh && { prompt: "login", max_age: String(SIGN_IN_LIFETIME / 1000) }),
      });
      return { url: url.href, state, step: { verifier, nonce, redirect, ...(isFresh && { freshSince: now }) } };
    });
  }

  /** Trades the code in `query` for the account that has signed in. Its tokens are not kept. */
  finish(query: URLSearchParams, state: string, step: StepData<"provider">, now: Instant): Promise<Account> {
    return this.#explainFailure(async () => {
      const { configuration, tokens } = await this.#exchange(query, state, step);
      const claims = tokens.claims()!;
      const { iss, sub, azp = this.#settings.clientId } = claims;
      if (sub === "") throw new Error("The ID token has an empty subject");
      if (azp !== this.#settings.clientId) throw new Error("The ID token was issued to another client");
      if (step.freshSince !== undefined && isOlderLogin(claims, now - step.freshSince))
        throw new Refused(403, "provider-session");
      const label = labelIn(claims) ?? (await this.#askForLabel(configuration, tokens.access_token, sub));
      return { hash: hashOf(JSON.stringify([iss, sub])), issuer: iss, label };
    });
  }

  async #exchange(
    query: URLSearchParams,
    state: string,
    { verifier, nonce, redirect }: StepData<"provider">,
  ): Promise<{ configuration: oidc.Configuration; tokens: Tokens }> {
    const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce, idTokenExpected: true };
    const callback = new URL(`?${query.toString()}`, redirect);
    const metadata = await this.#metadata();
    const auths = clientAuthsOf(this.#settings, metadata);
    const first = this.#clientAuth;
    for (let tried = 0; ; tried++) {
      const index = (first + tried) % auths.length;
      const configuration = this.#configure(metadata, auths[index]);
      try {
        const tokens = await oidc.authorizationCodeGrant(configuration, callback, checks);
        this.#clientAuth = index;
        return { configuration, tokens };
      } catch (cause) {
        if (!isClientRefusal(cause)) throw cause;
        if (tried === auths.length - 1)
          throw new Error("The provider does not accept OIDC_CLIENT_ID and OIDC_CLIENT_SECRET", { cause });
      }
    }
  }

  /** In this flow, a provider need give names only at its UserInfo endpoint. An account works without one. */
  async #askForLabel(configuration: oidc.Configuration, accessToken: string, sub: string): Promise<string | null> {
    if (!configuration.serverMetadata().userinfo_endpoint) return null;
    try {
      return labelIn(await oidc.fetchUserInfo(configuration, accessToken, sub));
    } catch (error) {
      this.#log.warn({ cause: messageOf(error) }, "OIDC_ISSUER did not give an account's name");
      return null;
    }
  }

  #configure(metadata: oidc.ServerMetadata, clientAuth?: oidc.ClientAuth): oidc.Configuration {
    const configuration = new oidc.Configuration(metadata, this.#settings.clientId, undefined, clientAuth);
    configuration.timeout = TIMEOUT;
    configuration[oidc.customFetch] = fetchFromProvider;
    for (const extend of extensionsFor(this.#settings)) extend(configuration);
    return configuration;
  }

  async #metadata(): Promise<oidc.ServerMetadata> {
    const known = this.#known;
    return known && this.#clock.now() - known.at < METADATA_MAX_AGE ? known.metadata : this.#discover();
  }

  /** A class that signs in together shares one request. */
  #discover(): Promise<oidc.ServerMetadata> {
    return (this.#discovering ??= discover(this.#settings)
      .then((metadata) => {
        this.#known = { metadata, at: this.#clock.now() };
        return metadata;
      })
      .finally(() => (this.#discovering = undefined)));
  }

  /** The log gets only messages and codes, as the library's errors can hold tokens. */
  async #explainFailure<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refused) throw error;
      const causes = causesOf(error);
      const isRefusal = error instanceof oidc.AuthorizationResponseError;
      if (isRefusal && error.error === "access_denied") throw new Refused(403, "provider-denied");
      const code = causes.map((cause) => (cause as { error?: unknown }).error).find((each) => typeof each === "string");
      const cause = messageOf(error);
      // It says which part of the request was wrong. The token endpoint's description may quote the code.
      const description = isRefusal ? error.error_description?.slice(0, MAX_LABEL_LENGTH) : undefined;
      this.#log.warn(
        { cause, code: code?.slice(0, MAX_LABEL_LENGTH), description },
        "A sign-in through OIDC_ISSUER failed",
      );
      const isDown = causes.some((each) => each instanceof ProviderDown) || code === "temporarily_unavailable";
      throw isDown ? new Refused(503, "provider-down") : new Refused(403, "provider-failed");
    }
  }
}

/**
 * The library's own check of the issuer spares some hosts, where a shared address would let in every organisation's
 * accounts. It also minds a last slash, which makes no difference to the document's address.
 */
async function discover(settings: ProviderSettings): Promise<oidc.ServerMetadata> {
  const documentOf = (issuer: string): URL => new URL(`${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`);
  const url = documentOf(settings.issuer);
  const options = { execute: extensionsFor(settings), timeout: TIMEOUT, [oidc.customFetch]: fetchFromProvider };
  const metadata = (await oidc.discovery(url, settings.clientId, undefined, undefined, options)).serverMetadata();
  if (documentOf(metadata.issuer).href !== url.href)
    throw new Error(`The provider says that its issuer is ${metadata.issuer}, which OIDC_ISSUER is not`);
  return metadata;
}

/** The settings allow plain http only on this machine. The other extension checks each ID token's signature. */
function extensionsFor({ issuer }: ProviderSettings): ((configuration: oidc.Configuration) => void)[] {
  const isPlain = new URL(issuer).protocol === "http:";
  return [...(isPlain ? [oidc.allowInsecureRequests] : []), oidc.enableNonRepudiationChecks];
}

/** Both times are the provider's, so its clock need not agree with this one. Some give no `auth_time`, or zero. */
function isOlderLogin({ iat, auth_time: loggedInAt = 0 }: oidc.IDToken, elapsed: Millis): boolean {
  return loggedInAt > 0 && iat - loggedInAt > elapsed / 1000 + FRESHNESS_TOLERANCE;
}

function labelIn({ preferred_username: username, name }: oidc.IDToken | oidc.UserInfoResponse): string | null {
  const label = [username, name].find((claim) => typeof claim === "string") ?? "";
  return normalizeText(Array.from(label).slice(0, MAX_LABEL_LENGTH).join("")) || null;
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

function messageOf(error: unknown): string {
  return causesOf(error)
    .map(({ message }) => message)
    .join(": ");
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
