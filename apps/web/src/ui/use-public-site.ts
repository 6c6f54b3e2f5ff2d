import { useLoaded } from "./use-loaded.ts";
import { SITE } from "../platform/address.ts";
import { loadSiteInfo } from "../platform/site-info.ts";
import { storedSignal } from "../platform/storage.ts";

const typedAddress = storedSignal("site-address", "");
const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export interface PublicSite {
  /** The site's root as other people's devices can reach it, with a slash at the end. */
  site: string;
  /** The page is at localhost, and the server does not know its own address, as in a container. */
  isGuessed: boolean;
  typed: string;
}

export function usePublicSite(): PublicSite {
  const { value: info } = useLoaded(loadSiteInfo, []);
  const known = info?.publicUrl ?? (isLoopback ? info?.lanUrls[0] : SITE);
  const typed = typedAddress.value;
  return {
    site: (known ?? siteAt(typed) ?? SITE).replace(/\/?$/, "/"),
    isGuessed: info !== undefined && !known,
    typed,
  };
}

/** Stores the address that the host typed. Returns false if it is not a valid one. */
export function setSiteAddress(text: string): boolean {
  const isUsable = text.trim() === "" || siteAt(text) !== undefined;
  if (isUsable) typedAddress.value = text.trim();
  return isUsable;
}

/** A bare host name or IP address gets this page's port and path. */
function siteAt(typed: string): string | undefined {
  const text = typed.normalize("NFKC").trim();
  if (/^https?:\/\//i.test(text)) return URL.canParse(text) ? new URL(text).href : undefined;
  if (!URL.canParse(`http://${text}`)) return undefined;
  return Object.assign(new URL(SITE), { host: text }).href;
}
