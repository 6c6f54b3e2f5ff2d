import type { ComponentType } from "preact";
import { Home } from "./features/home/home.tsx";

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
    load: async () => (await import("./features/room/room.tsx")).RoomScreen,
  },
  { pattern: /^t$/, load: async () => (await import("./features/tournament/new.tsx")).NewTournament },
  {
    pattern: /^t\/([\w-]+)(?:\/(projector))?$/i,
    load: async () => (await import("./features/tournament/tournament.tsx")).TournamentScreen,
  },
  {
    pattern: /^contests$/,
    load: async () => (await import("./features/contests/list.tsx")).ContestsScreen,
  },
  {
    pattern: /^contest\/([\w-]+)$/,
    load: async () => (await import("./features/contests/report.tsx")).ReportScreen,
  },
  { pattern: /^admin$/, load: async () => (await import("./features/admin/admin.tsx")).Admin },
  { pattern: /^play\/slide$/, load: async () => (await import("./features/solo/desk/desk-screen.tsx")).DeskScreen },
  { pattern: /^practice$/, load: async () => (await import("./features/practice/practice.tsx")).Practice },
  { pattern: /^review$/, load: async () => (await import("./features/review/review-screen.tsx")).ReviewScreen },
  { pattern: /^play\/([\w-]+)$/, load: async () => (await import("./features/solo/free-play.tsx")).FreePlay },
  { pattern: /^journey(?:\/(\d+))?$/, load: async () => (await import("./features/solo/journey.tsx")).Journey },
  { pattern: /^replay(?:\/([\w-]+))?$/, load: async () => (await import("./features/replay/replay.tsx")).ReplayScreen },
  { pattern: /^quick(?:\/(\w+))?$/, load: async () => (await import("./features/compete/quick-match.tsx")).QuickMatch },
  { pattern: /^daily(?:\/(\w+))?$/, load: async () => (await import("./features/compete/daily.tsx")).Daily },
  {
    pattern: /^leaderboards(?:\/(\w+))?$/,
    load: async () => (await import("./features/compete/leaderboards.tsx")).Leaderboards,
  },
  { pattern: /^decks$/, load: async () => (await import("./features/decks/library.tsx")).Library },
  { pattern: /^deck\/([\w-]+)$/, load: async () => (await import("./features/decks/deck.tsx")).DeckScreen },
  {
    pattern: /^(?:decks\/new|deck\/([\w-]+)\/(edit|copy))$/,
    load: async () => (await import("./features/decks/editor-screen.tsx")).EditorScreen,
  },
  { pattern: /^watch$/, load: async () => (await import("./features/watch/watch.tsx")).Watch },
  { pattern: /^watch\/tv$/, load: async () => (await import("./features/watch/tv.tsx")).Tv },
  { pattern: /^me$/, load: async () => (await import("./features/player/me.tsx")).Me },
  { pattern: /^player\/([\w-]+)$/, load: async () => (await import("./features/player/profile.tsx")).ProfileScreen },
  { pattern: /^device(?:\/([\w-]+))?$/, load: async () => (await import("./features/player/device.tsx")).Device },
];
