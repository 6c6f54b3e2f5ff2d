import type { ComponentType } from "preact";
import { Home } from "./screens/home/home.tsx";

export interface ScreenProps {
  /** What the route's pattern captured. */
  parts: (string | undefined)[];
}

export interface Route {
  pattern: RegExp;
  load: () => Promise<ComponentType<ScreenProps>>;
}

/** Only the home page is in the first script. */
export const ROUTES: Route[] = [
  { pattern: /^$/, load: async () => Home },
  {
    pattern: /^r\/([^/]+)(?:\/(watch|projector))?$/i,
    load: async () => (await import("./screens/room/room.tsx")).RoomScreen,
  },
  { pattern: /^play\/([^/]+)$/, load: async () => (await import("./screens/solo/free-play.tsx")).FreePlay },
  { pattern: /^journey(?:\/(\d+))?$/, load: async () => (await import("./screens/solo/journey.tsx")).Journey },
];
