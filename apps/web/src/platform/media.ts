import { signal, type ReadonlySignal } from "@preact/signals";

export function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isPortrait = matching("(orientation: portrait)");
export const isSmall = matching("(max-width: 700px), (max-height: 500px)");
export const isNarrow = matching("(max-width: 700px)");
export const prefersReducedMotion = matching("(prefers-reduced-motion: reduce)");
