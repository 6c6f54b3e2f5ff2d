import * as oidc from "openid-client";
import type { ProviderSettings } from "../settings.ts";

/**
 * The ways to send the client's secret, the likeliest first. A provider takes only the one that is registered for this
 * client, and does not publish which that is.
 */
export function clientAuthsOf(
  { clientId, clientSecret }: ProviderSettings,
  { token_endpoint_auth_methods_supported: methods = ["client_secret_basic"] }: oidc.ServerMetadata,
): oidc.ClientAuth[] {
  if (clientSecret === undefined) return [oidc.None()];
  const post = oidc.ClientSecretPost(clientSecret);
  if (!methods.includes("client_secret_basic")) return [post];

  // OAuth escapes both parts, but some providers never unescape them. The library would escape even "-" and "_".
  const parts = [clientId, clientSecret];
  const pairs = new Set([parts.map(encodeURIComponent).join(":"), parts.join(":")]);
  return [...Array.from(pairs, basicAuth), ...(methods.includes("client_secret_post") ? [post] : [])];
}

/** The provider has then not looked at the code, so it can be sent again. */
export function isClientRefusal(error: unknown): boolean {
  if (error instanceof oidc.WWWAuthenticateChallengeError) return true;
  return error instanceof oidc.ResponseBodyError && ["invalid_client", "unauthorized_client"].includes(error.error);
}

function basicAuth(pair: string): oidc.ClientAuth {
  return (_server, _client, _body, headers) =>
    headers.set("authorization", `Basic ${Buffer.from(pair).toString("base64")}`);
}
