import type { Site } from "@tilerace/protocol";
import { siteChanges } from "./admission.ts";
import { api, guest } from "./guest.ts";

let cached: { version: number; site: Promise<Site> } | undefined;

/** The server's features and addresses. The answer is cached until `siteChanges` goes up, and a failed request is not. */
export function loadSiteInfo(): Promise<Site> {
  if (cached?.version !== siteChanges.peek()) {
    const withheld = guest().isPupil && { uploads: false, publicRooms: false };
    const site = api()
      .call("GET site")
      .then((reply) => ({ ...(reply as Site), ...withheld }));
    cached = { version: siteChanges.peek(), site };
    site.catch(() => (cached = undefined));
  }
  return cached.site;
}
