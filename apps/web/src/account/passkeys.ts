import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import { ApiError } from "@tilerace/client";
import { api } from "../platform/guest.ts";
import { t } from "../platform/language/index.ts";
import { failureText } from "../ui/toasts.tsx";

/** Browsers offer them only in a secure context with a domain name. */
export const CAN_USE_PASSKEYS = "PublicKeyCredential" in globalThis && !/^[\d.]+$|:/.test(location.hostname);

export async function addPasskey(): Promise<void> {
  const { ticket, options } = await api().call("POST me/passkeys/options");
  const response = await startRegistration({ optionsJSON: options as never });
  await api().call("POST me/passkeys", { body: { ticket, response: { ...response } } });
}

/** Gives the ticket that finishes the sign-in. */
export async function provePasskey(): Promise<string> {
  const { ticket, options } = await api().call("POST sign-in/passkey/options");
  const response = await startAuthentication({ optionsJSON: options as never });
  return (await api().call("POST sign-in/passkey", { body: { ticket, response: { ...response } } })).ticket;
}

/** For privacy, a browser does not say whether its prompt was closed, timed out or found no passkey. */
export function signInFailureText(error: unknown): string {
  if (error instanceof ApiError || !(error instanceof Error)) return failureText(error);
  console.warn(error);
  return t(error.name === "InvalidStateError" ? "signIn.passkeyExists" : "signIn.noPasskey");
}
