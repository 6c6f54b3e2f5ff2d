import * as z from "zod/mini";
import { Credential, GuestChoice } from "../credentials.ts";
import { Me, PlayerTag } from "../records.ts";
import { doc } from "../schema-parts.ts";
import { Empty, Flag, route } from "./route.ts";

const NewPass = z.object({ pass: z.string() });
const UsePass = z.extend(GuestChoice, { pass: z.string() });

/** WebAuthn's own JSON forms, which the browser and the server's library read. */
const WebAuthnJson = z.record(z.string(), z.unknown());
const PasskeyOptions = z.object({ ticket: z.string(), options: WebAuthnJson });
const PasskeyResponse = z.strictObject({ ticket: z.string(), response: WebAuthnJson });

const Proof = z.object({ ticket: doc("For `POST sign-in/finish`, with the same token", z.string()) });

/** A token whose player is gone, or who is no member, must still be able to become someone. */
const FOR_SIGNING_IN = { access: "token", despite: ["deletion", "sign-in"] } as const;

export const SIGN_IN_ROUTES = {
  "GET me/credentials": route(
    { access: "player", despite: ["sign-in"], reply: z.array(Credential) },
    "The caller's devices, and their other ways to sign in.",
  ),
  "DELETE me/credentials/:id": route(
    {
      access: "token",
      despite: ["ban", "sign-in"],
      ownerOnly: "not-found",
      query: z.object({ alone: Flag }),
      reply: Empty,
    },
    "Signs a device out, or removes a way to sign in. Another device takes what it `exposes` with it, unless `alone` is set. The last lasting way in is refused with 409 `only-way-in`.",
  ),
  "PUT me/device": route(
    { access: "token", despite: ["ban", "sign-in"], body: z.strictObject({ isShared: z.boolean() }), reply: Empty },
    "Notes that the token is in use. A shared one is signed out 15 minutes after its last note.",
  ),
  "POST me/device-code": route(
    { access: "player", notForPupils: true, despite: ["sign-in"], status: 201, reply: NewPass },
    "Makes a code that links another device. It works once within ten minutes, and cancels the previous one.",
  ),
  "POST me/recovery-key": route(
    { access: "player", notForPupils: true, despite: ["sign-in"], status: 201, reply: NewPass },
    "Makes the key of the personal link `/signin#KEY`. It works until the next one is made.",
  ),
  "POST me/link": route(
    { ...FOR_SIGNING_IN, notForPupils: true, body: UsePass, reply: Me },
    "Moves the token to a device code's player. If its old player has history and no other way in, it needs `keep`, which brings that along, or `replace`, which deletes it.",
  ),
  "POST me/recover": route(
    { ...FOR_SIGNING_IN, notForPupils: true, body: UsePass, reply: Me },
    "As `me/link`, with a recovery key.",
  ),
  "POST me/card": route(
    {
      ...FOR_SIGNING_IN,
      body: z.strictObject({ code: doc("A card's code, or its whole link", z.string()) }),
      reply: Me,
    },
    "Makes a new token a pupil's. One that is another player's is refused with 409 `sign-out-first`, and an unknown code with 404 `bad-card`.",
  ),
  "POST sign-in/pass": route(
    { ...FOR_SIGNING_IN, body: z.strictObject({ pass: z.string() }), reply: PlayerTag },
    "Says whose device code or recovery key this is, without using it.",
  ),
  "POST me/passkeys/options": route(
    { access: "player", notForPupils: true, despite: ["sign-in"], reply: PasskeyOptions },
    "Begins to make a passkey. It needs a domain name, and https unless that is localhost.",
  ),
  "POST me/passkeys": route(
    { access: "player", notForPupils: true, despite: ["sign-in"], body: PasskeyResponse, status: 201, reply: Empty },
    "Stores the passkey that the browser has made.",
  ),
  "POST sign-in/passkey/options": route(
    { ...FOR_SIGNING_IN, notForPupils: true, reply: PasskeyOptions },
    "Begins to sign in by passkey.",
  ),
  "POST sign-in/passkey": route(
    { ...FOR_SIGNING_IN, notForPupils: true, body: PasskeyResponse, reply: Proof },
    "Checks the passkey's answer.",
  ),
  "POST sign-in/provider": route(
    {
      ...FOR_SIGNING_IN,
      notForPupils: true,
      body: z.strictObject({ isShared: doc("The provider asks again who this is.", z.optional(z.boolean())) }),
      reply: z.object({ url: z.string() }),
    },
    "Begins to sign in through the site's OpenID Connect provider, which is at `url`.",
  ),
  "POST sign-in/callback": route(
    { ...FOR_SIGNING_IN, notForPupils: true, body: z.strictObject({ query: z.string() }), reply: Proof },
    "Checks the query with which the provider came back. An account that is new here is added to the caller's player.",
  ),
  "POST sign-in/finish": route(
    { ...FOR_SIGNING_IN, notForPupils: true, body: z.extend(GuestChoice, { ticket: z.string() }), reply: Me },
    "As `me/link`, with the ticket from a passkey or the provider.",
  ),
  "POST invitation": route(
    {
      access: "token",
      notForPupils: true,
      despite: ["access-code", "sign-in"],
      body: z.strictObject({ secret: z.string() }),
      reply: Me,
    },
    "Uses up an invitation, which makes the caller a member, or a setup link, which makes them an operator. Either stands in for the access code.",
  ),
};
