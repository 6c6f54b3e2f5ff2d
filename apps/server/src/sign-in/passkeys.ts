import { randomBytes } from "node:crypto";
import { isIP } from "node:net";
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from "@simplewebauthn/server";
import type { Millis } from "@tilerace/engine";
import type { Request } from "express";
import type { Handlers } from "../http/handler.ts";
import { Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { labelOf, originOf } from "./browser.ts";
import { refusalOf } from "./refusal.ts";
import type { Steps } from "./steps.ts";

/** EdDSA, ES256 and RS256, which the specification recommends. */
const ALGORITHMS = [-8, -7, -257];
/** The specification's recommended default. */
const PROMPT_TIMEOUT: Millis = 5 * 60_000;
const MAX_ID_BYTES = 1023;
const USER_HANDLE_BYTES = 64;
/** A key with no PIN proves as much as a personal link does, so it is accepted. */
const VERIFICATION = { userVerification: "preferred" } as const;

/** Its certificate parsers take megabytes, and many sites never see a passkey. */
const loadLibrary = (): Promise<typeof import("@simplewebauthn/server")> => import("@simplewebauthn/server");

type PasskeyRoute = Extract<keyof Handlers<"signIn">, `${string}passkey${string}`>;

export function passkeyRoutes(services: Services, steps: Steps): Pick<Handlers<"signIn">, PasskeyRoute> {
  const { settings, site, store, calendar, log } = services;

  /** The library throws for every fault in a response. */
  async function verified<Result>(verify: () => Promise<Result>, response: Record<string, unknown>): Promise<Result> {
    try {
      const { clientDataJSON } = response.response as { clientDataJSON: string };
      // Unlike `toString`, this drops a byte order mark.
      const text = new TextDecoder().decode(Buffer.from(clientDataJSON, "base64url"));
      const client = JSON.parse(text) as Record<string, unknown>;
      // The library lets some framed pages through, and no page here that can be framed signs anyone in.
      if (client.crossOrigin || client.topOrigin) throw new Error("The passkey was used in a frame");
      return await verify();
    } catch (error) {
      log.debug({ err: error }, "A passkey was refused");
      throw new Refused(403, "bad-passkey");
    }
  }

  return {
    "POST me/passkeys/options": async ({ requester, request }) => {
      steps.begin(requester);
      const { origin, hostname } = passkeyOriginOf(request);
      const { id: player, name } = await store.players.readMe(requester.person.id);
      const own = (await store.passkeys.listPasskeys(player)).filter((each) => rpIdOf(each) === hostname);
      // A key gives its handle away without a PIN, and the player's id would lead to their name.
      const userHandle = own[0]?.userHandle ?? randomBytes(USER_HANDLE_BYTES).toString("base64url");
      const options = await (
        await loadLibrary()
      ).generateRegistrationOptions({
        rpName: site.current.siteName || "Tilerace",
        rpID: hostname,
        userID: new Uint8Array(Buffer.from(userHandle, "base64url")),
        userName: name || player,
        userDisplayName: name,
        excludeCredentials: own.map(({ id, transports }) => ({ id, transports })),
        authenticatorSelection: { residentKey: "required", ...VERIFICATION },
        supportedAlgorithmIDs: ALGORITHMS,
        timeout: PROMPT_TIMEOUT,
      });
      const step = { challenge: options.challenge, origin, player, userHandle };
      const ticket = await steps.save("new-passkey", requester, step);
      return { ticket, options: { ...options } };
    },

    "POST me/passkeys": async ({ requester, request, body: { ticket, response } }) => {
      const { challenge, origin, player, userHandle } = await steps.take("new-passkey", requester, ticket);
      if (player !== requester.person.id) throw new Refused(403, "sign-in-expired");
      const { verifyRegistrationResponse } = await loadLibrary();
      const { registrationInfo } = await verified(
        () =>
          verifyRegistrationResponse({
            response: response as unknown as RegistrationResponseJSON,
            expectedChallenge: challenge,
            expectedOrigin: origin,
            expectedRPID: rpIdOf({ origin }),
            requireUserVerification: false,
            supportedAlgorithmIDs: ALGORITHMS,
          }),
        response,
      );
      if (!registrationInfo || Buffer.byteLength(registrationInfo.credential.id, "base64url") > MAX_ID_BYTES)
        throw new Refused(403, "bad-passkey");

      const { id, publicKey, counter, transports } = registrationInfo.credential;
      const passkey = {
        id,
        publicKey: Buffer.from(publicKey).toString("base64url"),
        counter,
        transports: Array.isArray(transports) ? transports.filter((each) => typeof each === "string") : undefined,
        userHandle,
        origin,
      };
      const holder = { player, key: requester.key };
      const refusal = await store.passkeys.addPasskey(holder, labelOf(request), passkey, calendar.now());
      if (refusal) throw refusalOf(refusal);
    },

    "POST sign-in/passkey/options": async ({ requester, request }) => {
      steps.begin(requester);
      const wanted = { rpID: passkeyOriginOf(request).hostname, timeout: PROMPT_TIMEOUT, ...VERIFICATION };
      const options = await (await loadLibrary()).generateAuthenticationOptions(wanted);
      return {
        ticket: await steps.save("passkey", requester, { challenge: options.challenge }),
        options: { ...options },
      };
    },

    "POST sign-in/passkey": async ({ requester, body }) => {
      const { challenge } = await steps.take("passkey", requester, body.ticket);
      const response = body.response as unknown as AuthenticationResponseJSON;
      const passkey =
        typeof response.id === "string" && (await store.passkeys.findPasskey(response.id, calendar.now()));
      if (!passkey) throw new Refused(403, "unknown-passkey");

      const { id, publicKey, counter, origin } = passkey;
      const { verifyAuthenticationResponse } = await loadLibrary();
      const result = await verified(
        () =>
          verifyAuthenticationResponse({
            response,
            expectedChallenge: challenge,
            // Never the request's own origin: another program on the same host name could ask for the same passkey.
            expectedOrigin: [origin, ...(settings.publicUrl ? [new URL(settings.publicUrl).origin] : [])],
            expectedRPID: rpIdOf(passkey),
            credential: { id, publicKey: new Uint8Array(Buffer.from(publicKey, "base64url")), counter },
            requireUserVerification: false,
          }),
        body.response,
      );
      const isOwn = response.response.userHandle === passkey.userHandle;
      const { newCounter } = result.authenticationInfo;
      const credential = result.verified && isOwn && (await store.passkeys.advanceCounter(passkey, newCounter));
      if (!credential) throw new Refused(403, "bad-passkey");
      return { ticket: await steps.save("proven", requester, credential) };
    },
  };
}

/** Browsers offer passkeys only in a secure context with a domain name. */
function passkeyOriginOf(request: Request): URL {
  const url = originOf(request);
  const isSecure = url?.protocol === "https:" || /(^|\.)localhost$/.test(url?.hostname ?? "");
  if (!url || !isSecure || isIP(url.hostname.replace(/^\[(.*)\]$/, "$1"))) throw new Refused(400, "no-passkeys-here");
  return url;
}

function rpIdOf({ origin }: { origin: string }): string {
  return new URL(origin).hostname;
}
