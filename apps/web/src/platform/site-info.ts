import type { Site } from "@tilerace/protocol";
import { siteChanges } from "./admission.ts";
import { api } from "./guest.ts";

let cached: { version: number; site: Promise<Site> } | undefined;

/** The server's features and addresses. The answer is cached until `siteChanges` goes up, and a failed request is not. */
export function loadSiteInfo(): Promise<Site> {
  if (cached?.version !== siteChanges.peek()) {
    const site = api().call("GET site") as Promise<Site>;
    cached = { version: siteChanges.peek(), site };
    site.catch(() => (cached = undefined));
  }
  return cached.site;
}
