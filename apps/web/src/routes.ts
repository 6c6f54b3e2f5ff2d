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
    pattern: /^r\/([\w-]+)(?:\/(watch|projector))?$/i,
    load: async () => (await import("./screens/room/room.tsx")).RoomScreen,
  },
  { pattern: /^t$/, load: async () => (await import("./screens/tournament/new.tsx")).NewTournament },
  {
    pattern: /^t\/([\w-]+)(?:\/(projector))?$/i,
    load: async () => (await import("./screens/tournament/tournament.tsx")).TournamentScreen,
  },
  {
    pattern: /^(?:contests|occasions)$/,
    load: async () => (await import("./screens/contests/list.tsx")).ContestsScreen,
  },
  {
    pattern: /^(?:contest|occasion)\/([\w-]+)$/,
    load: async () => (await import("./screens/contests/report.tsx")).ReportScreen,
  },
  { pattern: /^admin$/, load: async () => (await import("./screens/admin/admin.tsx")).Admin },
  { pattern: /^play\/slide$/, load: async () => (await import("./screens/desk/desk-screen.tsx")).DeskScreen },
  { pattern: /^practice$/, load: async () => (await import("./screens/practice/practice.tsx")).Practice },
  { pattern: /^review$/, load: async () => (await import("./screens/review/review-screen.tsx")).ReviewScreen },
  { pattern: /^play\/([\w-]+)$/, load: async () => (await import("./screens/solo/free-play.tsx")).FreePlay },
  { pattern: /^journey(?:\/(\d+))?$/, load: async () => (await import("./screens/solo/journey.tsx")).Journey },
  { pattern: /^replay(?:\/([\w-]+))?$/, load: async () => (await import("./screens/replay/replay.tsx")).ReplayScreen },
  { pattern: /^quick(?:\/(\w+))?$/, load: async () => (await import("./screens/compete/quick-match.tsx")).QuickMatch },
  { pattern: /^daily(?:\/(\w+))?$/, load: async () => (await import("./screens/compete/daily.tsx")).Daily },
  {
    pattern: /^leaderboards(?:\/(\w+))?$/,
    load: async () => (await import("./screens/compete/leaderboards.tsx")).Leaderboards,
  },
  { pattern: /^decks$/, load: async () => (await import("./screens/decks/library.tsx")).Library },
  { pattern: /^deck\/([\w-]+)$/, load: async () => (await import("./screens/decks/deck.tsx")).DeckScreen },
  {
    pattern: /^(?:decks\/new|deck\/([\w-]+)\/(edit|copy))$/,
    load: async () => (await import("./screens/decks/editor-screen.tsx")).EditorScreen,
  },
  { pattern: /^watch$/, load: async () => (await import("./screens/watch/watch.tsx")).Watch },
  { pattern: /^watch\/tv$/, load: async () => (await import("./screens/watch/tv.tsx")).Tv },
  { pattern: /^me$/, load: async () => (await import("./screens/player/me.tsx")).Me },
  { pattern: /^player\/([\w-]+)$/, load: async () => (await import("./screens/player/profile.tsx")).ProfileScreen },
  { pattern: /^device(?:\/([\w-]+))?$/, load: async () => (await import("./screens/player/device.tsx")).Device },
];
