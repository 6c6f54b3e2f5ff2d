import { Broadcast, type AiredRace } from "@tilerace/client";
import { range, type Millis } from "@tilerace/engine";
import { newGuest } from "../load/socket.ts";
import { serve } from "./child.ts";

/** `shownAt` is on the system's clock, which all processes share. */
export interface Sighting {
  seat: number;
  n: number;
  shownAt: Millis;
}

const viewers: { broadcast: Broadcast; sightings: Sighting[] }[] = [];

/** The page's whole client, on `fetch`. */
function addViewer(site: string, code: string): void {
  const broadcast = new Broadcast(newGuest(site), code, { readsChat: true });
  const sightings: Sighting[] = [];
  const followed = new WeakSet<AiredRace>();
  broadcast.events.on("changed", () => {
    const view = broadcast.races[0]?.view;
    if (!view || followed.has(view)) return;
    followed.add(view);
    view.events.on("happened", (event) => {
      const shownAt = performance.timeOrigin + performance.now();
      if (event.type === "move") sightings.push({ seat: event.seat, n: event.n, shownAt });
    });
  });
  viewers.push({ broadcast, sightings });
}

const COMMANDS = {
  add(site: string, code: string, count: number): void {
    for (const _ of range(count)) addViewer(site, code);
  },

  leave(): Sighting[][] {
    for (const { broadcast } of viewers) broadcast.stop();
    return viewers.splice(0).map(({ sightings }) => sightings);
  },
};

export type SampleCommands = typeof COMMANDS;
serve(COMMANDS);
