import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** What the operator calls the site, once the server has said. */
export const siteName = signal("Tilerace");

/** Names the browser's tab, for its history and for someone who is waiting in another tab. */
export function useTitle(title?: string): void {
  const site = siteName.value;
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${site}` : site;
    return () => void (document.title = site);
  }, [title, site]);
}
