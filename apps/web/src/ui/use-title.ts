import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** What the operator calls the site, once the server has said. */
export const siteName = signal("Tilerace");

/** Something that the player must answer. It goes before every title. */
export const titleAlert = signal<string | undefined>(undefined);

/** Names the browser's tab, for its history and for someone who is waiting in another tab. */
export function useTitle(title?: string): void {
  const [site, alert] = [siteName.value, titleAlert.value];
  useLayoutEffect(() => {
    document.title = [alert, title, site].filter(Boolean).join(" · ");
    return () => void (document.title = site);
  }, [alert, title, site]);
}
