import { signal } from "@preact/signals";
import { readLink, type Link } from "./link-text.ts";

/** The site's root, with a slash at the end. Every link in the page is relative to it. */
export const SITE = document.baseURI;

/** Set in a page that other sites may frame. Such a page shows this screen and no other, whatever its address says. */
const EMBED_PATH = document.querySelector<HTMLMetaElement>("meta[name=embed]")?.content;
/** An embed acts for nobody: it reads and stores no guest. */
export const IS_EMBED = EMBED_PATH !== undefined;

export interface Address extends Link {
  /** Goes up with every navigation, even to the same place. */
  visit: number;
  /** It was reached by Back, Forward or a reload, and not by a link. */
  isReturn: boolean;
}

let visits = 0;

function currentAddress(isReturn: boolean): Address {
  const link = readLink(location.pathname.slice(new URL(SITE).pathname.length), location.search);
  return { ...link, path: EMBED_PATH ?? link.path, visit: ++visits, isReturn };
}

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

export const address = signal(currentAddress(arrival?.type !== "navigate"));

export function navigate(link: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", new URL(link, SITE));
  address.value = currentAddress(false);
  scrollTo(0, 0);
}

/** Makes plain links within the site change the screen without loading the page again. In an embed they open a tab. */
export function followLinks(): void {
  addEventListener("popstate", () => (address.value = currentAddress(true)));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
    if (!link?.href.startsWith(SITE) || link.target || link.hasAttribute("download") || !isPlain) return;
    event.preventDefault();
    if (IS_EMBED) open(link.href, "_blank", "noopener");
    else navigate(link.href);
  });
}
