import {
  groupPass,
  guessPass,
  parseCard,
  parsePass,
  type GuestChoice,
  type Me,
  type PassKind,
} from "@tilerace/protocol";
import type { Request } from "express";
import type { KnownPlayer, TokenHolder } from "../auth/requester.ts";
import { CLEANUP_TIMEOUT } from "../erasure/watcher.ts";
import type { Call, Handlers } from "../http/handler.ts";
import { found, Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { CardGuessLimiter } from "../limits/card-guess-limiter.ts";
import { tagOf } from "../players/tag.ts";
import { hashOf, isSameSecret } from "../secrets.ts";
import { withTimeout } from "../timeout.ts";
import { labelOf, originOf } from "./browser.ts";
import type { CredentialKey, StoredCredential } from "./credential-queries.ts";
import { disconnectBrowsers } from "./disconnect.ts";
import { passkeyRoutes } from "./passkeys.ts";
import { Provider } from "./provider.ts";
import { refusalOf, type QueryRefusal } from "./refusal.ts";
import { Steps } from "./steps.ts";

const UNKNOWN_PASS = { device: "bad-device-code", recovery: "bad-recovery-key" } as const;
/** The page that the provider sends a browser back to. */
const CALLBACK_PATH = "signin/callback";

export function signInRoutes(services: Services): Handlers<"signIn"> {
  const { settings, site, store, calendar, clock, log, guesses, erasures, admission, roles } = services;
  const steps = new Steps(services);
  const cardGuesses = new CardGuessLimiter(clock);
  const provider = settings.provider && new Provider(settings.provider, clock, log);
  const quotas = { pictures: settings.pictureQuota.player, decks: settings.deckQuota.player };
  const keepsAccount = (): boolean => site.current.requireSignIn.length > 0;

  async function newPass(kind: PassKind, { person, key }: KnownPlayer): Promise<{ pass: string }> {
    const pass = await store.passes.issuePass({ player: person.id, key }, kind, calendar.now());
    if (pass === undefined) throw refusalOf("signed-out");
    return { pass: groupPass(pass) };
  }

  async function findPass(kind: PassKind, requester: TokenHolder, typed: string): Promise<StoredCredential> {
    const pass = found(parsePass(kind, typed), UNKNOWN_PASS[kind]);
    const credential = await store.credentials.findCredential({ hash: hashOf(pass), kind }, calendar.now());
    if (!guesses.allow(requester, pass, credential !== undefined)) throw new Refused(429, "too-many-guesses");
    return found(credential, UNKNOWN_PASS[kind]);
  }

  /** Gives the player, or else the reason why not. */
  async function signIn(
    {
      requester: { key },
      request,
      body: { keep, replace },
    }: Pick<Call, "requester" | "request"> & { body: GuestChoice },
    { hash, kind }: CredentialKey,
  ): Promise<Me | QueryRefusal> {
    // A passkey or an account is also used to add to the player who is here, so it never leaves them unasked.
    const maySwitch = kind in UNKNOWN_PASS;
    const wanted = { credential: { hash, kind }, key, label: labelOf(request), keep, replace, quotas, maySwitch };
    const outcome = await store.signIn.signIn(wanted, calendar.now());
    if (!outcome.ok) return outcome.reason;
    roles.forget(key);
    disconnectBrowsers(services, outcome.value.signedOut);
    await withTimeout(erasures.finish(), CLEANUP_TIMEOUT);
    return store.players.readMe(outcome.value.player);
  }

  async function redeem(kind: PassKind, call: Call & { body: GuestChoice & { pass: string } }): Promise<Me> {
    admission.countIfNew(call.requester);
    const outcome = await signIn(call, await findPass(kind, call.requester, call.body.pass));
    if (typeof outcome !== "string") return outcome;
    throw outcome === "sign-in-expired" ? new Refused(404, UNKNOWN_PASS[kind]) : refusalOf(outcome);
  }

  /** A browser keeps its token by origin, so it must come back to the one at which it began. */
  function callbackFor(request: Request): string {
    const origin = originOf(request)?.origin;
    const root = settings.publicUrl ?? `${origin}${settings.basePath}/`;
    if (!origin || (request.get("origin") && !root.startsWith(`${origin}/`))) throw new Refused(409, "other-address");
    return root + CALLBACK_PATH;
  }

  return {
    ...passkeyRoutes(services, steps),
    "GET me/credentials": ({ requester: { person, key } }) =>
      store.credentials.listCredentials(person.id, key, calendar.now(), keepsAccount()),
    "DELETE me/credentials/:id": async ({ requester: { person, key }, params: { id }, query }) => {
      const removal = { id, keepsAccount: keepsAccount(), isAlone: query.alone };
      const holder = { player: found(person.id), key };
      const removed = await store.credentials.removeCredential(holder, removal, calendar.now());
      if (typeof removed === "string") throw refusalOf(removed);
      disconnectBrowsers(services, removed);
    },
    "PUT me/device": ({ requester: { key }, request, body: { isShared } }) =>
      store.credentials.noteDevice({ key, label: labelOf(request), isShared }, calendar.now()),

    "POST me/device-code": ({ requester }) => newPass("device", requester),
    "POST me/recovery-key": ({ requester }) => newPass("recovery", requester),
    "POST me/link": (call) => redeem("device", call),
    "POST me/recover": (call) => redeem("recovery", call),
    "POST me/card": async ({ requester, request, body }) => {
      const card = found(parseCard(body.code), "bad-card");
      const hash = hashOf(card.code);
      const proof = await store.cards.findCardProof(hash);
      const isProven = proof !== undefined && isSameSecret(card.proof, proof);
      if (!isProven && !cardGuesses.allow(requester, proof !== undefined)) throw new Refused(429, "too-many-guesses");
      found(proof, "bad-card");
      const outcome = await signIn({ requester, request, body: {} }, { hash, kind: "card" });
      if (typeof outcome !== "string") return outcome;
      throw outcome === "sign-in-expired" ? new Refused(404, "bad-card") : refusalOf(outcome);
    },
    "POST sign-in/pass": async ({ requester, body: { pass } }) => {
      const { player } = await findPass(guessPass(pass).kind, requester, pass);
      return tagOf(found(await store.players.readTag(player)));
    },

    "POST sign-in/provider": async ({ requester, request, body: { isShared = false } }) => {
      steps.begin(requester);
      const { url, state, step } = await found(provider, "no-provider").begin(
        callbackFor(request),
        isShared,
        calendar.now(),
      );
      await steps.save("provider", requester, step, state);
      return { url };
    },
    "POST sign-in/callback": async ({ requester, body }) => {
      const query = new URLSearchParams(body.query);
      const state = query.get("state") ?? "";
      const configured = found(provider, "no-provider");
      const step = await steps.take("provider", requester, state);
      const account = await configured.finish(query, state, step, calendar.now());
      const credential = { hash: account.hash, kind: "provider" } as const;
      if (!(await store.credentials.findCredential(credential, calendar.now()))) {
        const holder = { player: await admission.ensurePlayer(requester), key: requester.key };
        const refusal = await store.accounts.claimAccount(holder, account, calendar.now());
        if (refusal) throw refusalOf(refusal);
      }
      return { ticket: await steps.save("proven", requester, credential) };
    },

    "POST sign-in/finish": async (call) => {
      const { requester, body } = call;
      const credential = await steps.take("proven", requester, body.ticket);
      const outcome = await signIn(call, credential);
      if (typeof outcome !== "string") return outcome;
      // The page asks what is to become of the guest, and tries again.
      if (outcome === "would-lose-history" || outcome === "too-much-to-keep")
        await steps.save("proven", requester, credential, body.ticket);
      throw refusalOf(outcome);
    },

    "POST invitation": async ({ requester, response, body: { secret } }) => {
      const hash = hashOf(secret.trim().toLowerCase());
      const isValid = await store.invitations.isInvitation(hash, calendar.now());
      if (!guesses.allow(requester, hash, isValid)) throw new Refused(429, "too-many-guesses");
      const player = isValid ? await admission.ensurePlayer(requester) : undefined;
      if (!player || !(await store.invitations.useInvitation(hash, player, calendar.now())))
        throw new Refused(404, "bad-invitation");
      roles.forget(requester.key);
      services.accessCode.grant(response);
      return store.players.readMe(player);
    },
  };
}
