import type { Site } from "@tilerace/protocol";
import { api } from "./guest.ts";

let cached: Promise<Site> | undefined;

/** The server's features and addresses. The answer is cached, and a failed request is not. */
export function loadSiteInfo(): Promise<Site> {
  cached ??= (api().call("GET site") as Promise<Site>).catch((error: unknown) => {
    cached = undefined;
    throw error;
  });
  return cached;
}
