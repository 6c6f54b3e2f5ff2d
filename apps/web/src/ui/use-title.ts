import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** What the operator calls the site, once the server has said. */
export const siteName = signal("Tilerace");
/** Something that the player must answer. It goes before the screen's title. */
export const titleAlert = signal<string | undefined>(undefined);
const screenTitle = signal<string | undefined>(undefined);

effect(() => {
  document.title = [titleAlert.value, screenTitle.value, siteName.value].filter(Boolean).join(" · ");
});

/** Names the browser's tab, for its history and for someone who is waiting in another tab. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    screenTitle.value = title;
    return () => void (screenTitle.value = undefined);
  }, [title]);
}
