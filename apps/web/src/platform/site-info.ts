import type { Site } from "@tilerace/protocol";
import { api } from "./guest.ts";

let asked: Promise<Site> | undefined;

/** What the server allows, and where it is. It is asked once, unless the answer fails. */
export function loadSiteInfo(): Promise<Site> {
  asked ??= (api().call("GET site") as Promise<Site>).catch((error: unknown) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
