import { Broadcast } from "@tilerace/client";
import { onTestFinished } from "vitest";
import { until } from "./live-site.ts";

/** A real viewer on the site's clock, once it has the names or has been turned away. */
export async function watch(site, code, { api = site.guest(), ...options } = {}) {
  const viewer = new Broadcast(api, code, { clock: site.clock, readsChat: true, ...options });
  onTestFinished(() => viewer.stop());
  await until(() => (viewer.notes && viewer.programme) || viewer.failure);
  return viewer;
}

/** Runs the clock at several times its usual speed, but never so fast that a viewer falls behind. */
export function hurryUntil(site, check) {
  return until(() => {
    site.clock.advance(40);
    return check();
  });
}
