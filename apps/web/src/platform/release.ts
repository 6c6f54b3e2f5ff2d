import { SITE } from "./address.ts";
import { storedSignal, tabStorage } from "./storage.ts";

/** The build that this page came from. A page that Vite serves has none. */
export const RELEASE = releaseOf(document);

const reloadedFrom = storedSignal<string | undefined>("reloaded-from", undefined, tabStorage);
let isReloading = false;

function releaseOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
}

/** Only once: while a cluster is being upgraded, the reload may bring the same page back. */
export function loadNewRelease(): void {
  if (reloadedFrom.value === RELEASE) return;
  reloadedFrom.value = RELEASE;
  isReloading = true;
  location.reload();
}

/**
 * Wraps the lazy load of a script or a picture. If it fails because an upgrade has removed the file, the page reloads
 * instead of rejecting.
 */
export async function reloadIfOutdated<Part>(loading: Promise<Part>): Promise<Part> {
  try {
    return await loading;
  } catch (error) {
    if (!isReloading && (await isOutdated())) loadNewRelease();
    if (!isReloading) throw error;
    return new Promise(() => {});
  }
}

async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(SITE, { cache: "no-store" });
    const served = releaseOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    return served !== undefined && served !== RELEASE;
  } catch (error) {
    console.warn("The server could not be asked for its release.", error);
    return false;
  }
}
