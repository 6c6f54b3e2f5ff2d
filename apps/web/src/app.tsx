import { loadColyseus } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { address, IS_EMBED } from "./platform/address.ts";
import { isSignInNeeded, siteChanges } from "./platform/admission.ts";
import { isRacing } from "./platform/lobby.ts";
import { mayOpen } from "./platform/pupil.ts";
import { reloadIfOutdated } from "./platform/release.ts";
import { loadSiteInfo } from "./platform/site-info.ts";
import { logoUrl } from "./ui/logo.ts";
import { Loading, Notice } from "./ui/notice.tsx";
import { Toasts } from "./ui/toasts.tsx";
import { useLoaded } from "./ui/use-loaded.ts";
import { siteName } from "./ui/use-title.ts";
import { loadTexts, t } from "./platform/language/index.ts";
import { ACCESS_ROUTE, HOME_ROUTE, NOT_FOR_PUPILS_ROUTE, ROUTES, SIGN_IN_ROUTE, type Route } from "./routes.ts";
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
  const route = mayOpen(path) ? ROUTES.find(({ pattern }) => pattern.test(path)) : NOT_FOR_PUPILS_ROUTE;

  const { value: site } = useLoaded(loadSiteInfo, [siteChanges.value]);
  useEffect(() => {
    if (!site) return;
    siteName.value = site.name ?? "Tilerace";
    document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href = logoUrl(site.logo);
  }, [site]);

  const needsAccess = site !== undefined && "needsAccess" in site;
  // Neither is ever asked for inside another site.
  const asksFor = (what: "access-code" | "sign-in"): boolean => !IS_EMBED && !route?.despite?.includes(what);
  if (needsAccess && asksFor("access-code")) return <Page route={ACCESS_ROUTE} path={path} />;
  const shown = site?.needsSignIn && asksFor("sign-in") ? SIGN_IN_ROUTE : route;
  const isLetIn = !needsAccess && !site?.needsSignIn;
  return (
    <HelpDialog.Provider value={HowToPlay}>
      {!IS_EMBED && isLetIn && !SHOWN_TO_OTHERS.test(path) && <Lobby />}
      {isSignInNeeded.value && <SignInNeeded />}
      {shown ? (
        <Page key={`${visit} ${shown === route}`} route={shown} path={path} />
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

function SignInNeeded(): JSX.Element | null {
  const { value } = useLoaded(
    () =>
      Promise.all([
        import("./features/sign-in/needed-dialog.tsx"),
        loadSiteInfo(),
        loadTexts("play"),
        loadTexts("screens"),
      ]),
    [],
  );
  const [dialog, site] = value ?? [];
  return dialog && site ? <dialog.SignInNeededDialog site={site} /> : null;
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
