import { remembered, tabShelf } from "./storage.ts";

/** The build that this page came from. A page that Vite serves has none. */
export const RELEASE = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;

const reloadedFrom = remembered<string | undefined>("reloaded-from", undefined, tabShelf);

/** Only once: while a cluster is being upgraded, the reload may bring the same page back. */
export function loadNewRelease(): void {
  if (reloadedFrom.value === RELEASE) return;
  reloadedFrom.value = RELEASE;
  location.reload();
}
