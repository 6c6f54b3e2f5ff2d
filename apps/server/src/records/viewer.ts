import type { Instant } from "@tilerace/protocol";

/** Who is asking, and when. Together they decide which races can be seen. */
export interface Viewer {
  player?: string;
  now: Instant;
}

export function isDelayed(delayedUntil: Instant | null | undefined, { now }: Viewer): boolean {
  return (delayedUntil ?? 0) > now;
}

export function isPublic(publicAt: Instant | null, { now }: Viewer): boolean {
  return publicAt !== null && publicAt <= now;
}
