import { loadColyseus } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { address, IS_EMBED } from "./platform/address.ts";
import { isRacing } from "./platform/lobby.ts";
import { reloadIfOutdated } from "./platform/release.ts";
import { loadSiteInfo } from "./platform/site-info.ts";
import { Loading, Notice } from "./ui/notice.tsx";
import { Toasts } from "./ui/toasts.tsx";
import { useLoaded } from "./ui/use-loaded.ts";
import { siteName } from "./ui/use-title.ts";
import { loadTexts, t } from "./platform/language/index.ts";
import { ACCESS_ROUTE, HOME_ROUTE, ROUTES, type Route } from "./routes.ts";
import { HowToPlay } from "./features/help/how-to-play.tsx";
import { HelpDialog } from "./ui/top-bar.tsx";
import { useTimeout } from "./ui/use-time.ts";

/** The room's code and Phaser are prefetched after this long, so that the screen becomes usable first. */
const PREFETCH_DELAY: Millis = 600;
/** The lobby is joined after this long, for the same reason. */
const LOBBY_DELAY: Millis = 500;
/** A stream or a large screen shows no challenge, and does not make its player online. */
const SHOWN_TO_OTHERS = /\/(projector|broadcast|commentary|tv)$/i;

export function App(): JSX.Element {
  const { path, visit } = address.value;
  const route = ROUTES.find(({ pattern }) => pattern.test(path));

  const { value: site } = useLoaded(loadSiteInfo, []);
  if (site?.name) siteName.value = site.name;

  // The access code is never asked for inside another site.
  const needsAccess = !IS_EMBED && site && "needsAccess" in site && site.needsAccess;
  if (needsAccess) return <Page route={ACCESS_ROUTE} path={path} />;
  return (
    <HelpDialog.Provider value={HowToPlay}>
      {!IS_EMBED && !SHOWN_TO_OTHERS.test(path) && <Lobby />}
      {route ? (
        <Page key={visit} route={route} path={path} />
      ) : (
        <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />
      )}
      <Toasts />
    </HelpDialog.Provider>
  );
}

/** A page that opens into a race leaves the network to the race until it is over. */
function Lobby(): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useTimeout(() => setDue(true), !isRacing.value && LOBBY_DELAY);
  const { value: lobby } = useLoaded(async () => isDue && import("./features/challenges/listener.tsx"), [isDue]);
  return lobby ? <lobby.ChallengeListener /> : null;
}

function Page({ route, path }: { route: Route; path: string }): JSX.Element {
  const { value: screen, error } = useLoaded(() => reloadIfOutdated(loadScreen(route)), []);
  const [crash] = useErrorBoundary(console.error);
  useTimeout(prefetchRoom, route.leadsToRoom && PREFETCH_DELAY);

  if (crash) return <Notice title={t("notice.broken")} text={t("notice.brokenText")} retry={() => location.reload()} />;
  if (error) return <Notice title={t("notice.offline")} text={t("refusal.offline")} retry={() => location.reload()} />;
  return screen ? <screen.default {...route.pattern.exec(path)!.groups} /> : <Loading />;
}

async function loadScreen(route: Route): ReturnType<Route["load"]> {
  const chunks = route === HOME_ROUTE ? [] : route.isForPlay ? (["play"] as const) : (["play", "screens"] as const);
  const [screen] = await Promise.all([route.load(), ...chunks.map(loadTexts)]);
  return screen;
}

function prefetchRoom(): void {
  Promise.all([
    loadColyseus(),
    import("./features/room/in-room.tsx"),
    import("./games/stage.ts"),
    loadTexts("play"),
  ]).catch(console.warn);
}
