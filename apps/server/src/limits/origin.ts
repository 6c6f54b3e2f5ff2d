import type { IncomingMessage } from "node:http";
import type { Settings } from "../settings.ts";

/** False when a browser says that another site's page sent the request. Other programs send no origin, and pass. */
export function isOwnOrigin(
  { headers }: Pick<IncomingMessage, "headers">,
  { publicUrl }: Pick<Settings, "publicUrl">,
): boolean {
  // No page can set these headers. Sockets, and pages on plain http, lack the second.
  if (headers.origin === undefined || headers["sec-fetch-site"] === "same-origin") return true;

  const page = URL.parse(headers.origin);
  if (!page?.host) return false;
  if (publicUrl?.startsWith(`${page.origin}/`)) return true;

  // The scheme is not compared, because a proxy that terminates TLS may not forward it.
  const forwarded = headers["x-forwarded-host"]?.toString().split(",")[0];
  return [headers.host, forwarded].some(
    (host) => host && URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host,
  );
}
