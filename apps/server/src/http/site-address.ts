import type { Request } from "express";
import type { Settings } from "../settings.ts";

/** The site's address for a link, with its last slash. Without PUBLIC_URL, it is the one that this request came to. */
export function siteAddressOf(request: Request, { publicUrl, basePath }: Settings): string {
  return publicUrl ?? `${request.protocol}://${request.host}${basePath}/`;
}
