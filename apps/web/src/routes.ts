import type { JSX } from "preact";
import * as home from "./features/home/home.tsx";

export interface Route {
  /** Matched against the path below the site's root. Its named groups become the screen's props. */
  pattern: RegExp;
  load: () => Promise<{ default: (groups: Record<string, string>) => JSX.Element }>;
  /** A room usually comes next, so its code is prefetched. */
  leadsToRoom?: boolean;
  /** It is one of `PLAY_SCREENS` in `texts.ts`, and needs no other screen's texts. */
  isForPlay?: boolean;
  /** It opens despite these, as it is a way in. */
  despite?: ("access-code" | "sign-in")[];
}

/** The only screen whose code and texts are in the first scripts. */
export const HOME_ROUTE: Route = { pattern: /^$/, load: async () => home, leadsToRoom: true };

const loadSignIn: Route["load"] = () => import("./features/sign-in/sign-in.tsx");

/** The first match wins. */
export const ROUTES: Route[] = [
  HOME_ROUTE,
  {
    pattern: /^[rt]\/(?<typedCode>[\w-]+)\/(?<view>watch|broadcast|commentary)$/i,
    load: () => import("./features/broadcast/broadcast.tsx"),
  },
  { pattern: /^embed\/[rt]\/(?<typedCode>[\w-]+)$/i, load: () => import("./features/broadcast/broadcast.tsx") },
  { pattern: /^embed\/replay\/(?<id>[\w-]+)$/i, load: () => import("./features/replay/replay.tsx") },
  {
    pattern: /^r\/(?<typedCode>[\w-]+)(\/(?<view>projector))?$/i,
    load: () => import("./features/room/room.tsx"),
    isForPlay: true,
  },
  { pattern: /^t$/, load: () => import("./features/tournament/new.tsx") },
  {
    pattern: /^t\/(?<typedCode>[\w-]+)(\/(?<view>projector))?$/i,
    load: () => import("./features/tournament/tournament.tsx"),
  },
  { pattern: /^contests$/, load: () => import("./features/contests/list.tsx") },
  { pattern: /^contest\/(?<id>[\w-]+)$/, load: () => import("./features/contests/report.tsx") },
  { pattern: /^classes$/, load: () => import("./features/classes/classes.tsx") },
  { pattern: /^class\/(?<id>[\w-]+)$/, load: () => import("./features/classes/class.tsx") },
  { pattern: /^class\/(?<id>[\w-]+)\/add$/, load: () => import("./features/classes/add-pupils.tsx") },
  { pattern: /^class\/(?<id>[\w-]+)\/cards$/, load: () => import("./features/classes/cards.tsx") },
  { pattern: /^pupil\/(?<id>[\w-]+)$/, load: () => import("./features/classes/pupil.tsx") },
  { pattern: /^my-class$/, load: () => import("./features/classes/my-class.tsx") },
  { pattern: /^match\/(?<id>[\w-]+)$/, load: () => import("./features/match/match.tsx") },
  { pattern: /^admin$/, load: () => import("./features/admin/admin.tsx"), despite: ["sign-in"] },
  { pattern: /^play\/slide$/, load: () => import("./features/solo/slide-timer/timer-screen.tsx"), isForPlay: true },
  { pattern: /^practice$/, load: () => import("./features/practice/practice.tsx") },
  { pattern: /^review$/, load: () => import("./features/review/review-screen.tsx") },
  { pattern: /^coach$/, load: () => import("./features/coach/coach.tsx") },
  { pattern: /^drill\/(?<name>\w+)$/, load: () => import("./features/coach/drill.tsx") },
  { pattern: /^play\/(?<name>[\w-]+)$/, load: () => import("./features/solo/free-play.tsx"), isForPlay: true },
  { pattern: /^journey(\/(?<number>\d+))?$/, load: () => import("./features/solo/journey.tsx") },
  { pattern: /^replay(\/(?<id>[\w-]+))?$/, load: () => import("./features/replay/replay.tsx") },
  { pattern: /^quick(\/(?<name>\w+))?$/, load: () => import("./features/compete/quick-match.tsx"), leadsToRoom: true },
  { pattern: /^challenges$/, load: () => import("./features/challenges/rivals.tsx"), leadsToRoom: true },
  { pattern: /^challenge$/, load: () => import("./features/challenges/new.tsx") },
  {
    pattern: /^challenge\/(?<id>[\w-]+)$/,
    load: () => import("./features/challenges/challenge.tsx"),
    leadsToRoom: true,
  },
  { pattern: /^daily(\/(?<name>\w+))?$/, load: () => import("./features/compete/daily.tsx") },
  { pattern: /^leaderboards(\/(?<name>\w+))?$/, load: () => import("./features/compete/leaderboards.tsx") },
  { pattern: /^decks$/, load: () => import("./features/decks/library.tsx") },
  { pattern: /^decks\/new$/, load: () => import("./features/decks/editor-screen.tsx") },
  { pattern: /^deck\/(?<id>[\w-]+)$/, load: () => import("./features/decks/deck.tsx") },
  {
    pattern: /^deck\/(?<deck>[\w-]+)\/(?<purpose>edit|copy)$/,
    load: () => import("./features/decks/editor-screen.tsx"),
  },
  { pattern: /^watch$/, load: () => import("./features/watch/watch.tsx") },
  { pattern: /^watch\/tv$/, load: () => import("./features/watch/tv.tsx") },
  { pattern: /^me$/, load: () => import("./features/player/me.tsx"), despite: ["sign-in"] },
  { pattern: /^player\/(?<id>[\w-]+)$/, load: () => import("./features/player/profile.tsx") },
  { pattern: /^(signin|device(\/(?<code>[\w-]+))?)$/, load: loadSignIn, despite: ["sign-in"] },
  { pattern: /^card$/, load: () => import("./features/sign-in/card.tsx"), despite: ["sign-in"] },
  { pattern: /^signin\/callback$/, load: () => import("./features/sign-in/callback.tsx"), despite: ["sign-in"] },
  {
    pattern: /^(?<kind>setup|invitation)$/,
    load: () => import("./features/sign-in/invitation.tsx"),
    despite: ["access-code", "sign-in"],
  },
];

/** Takes the place of every other route on a private site, until the visitor has entered its access code. */
export const ACCESS_ROUTE: Route = { pattern: /^/, load: () => import("./features/access/access.tsx") };
/** The same for a pupil, on a page that is not for them. */
export const NOT_FOR_PUPILS_ROUTE: Route = {
  pattern: /^/,
  load: () => import("./features/sign-in/not-for-pupils.tsx"),
};
/** The same on a site for members, until the visitor is one. */
export const SIGN_IN_ROUTE: Route = { pattern: /^/, load: loadSignIn };
