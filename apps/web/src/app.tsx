import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { address } from "./platform/address.ts";
import { orNewRelease } from "./platform/release.ts";
import { siteFacts } from "./platform/site-facts.ts";
import { Loading } from "./ui/loading.tsx";
import { Notice } from "./ui/notice.tsx";
import { Toasts } from "./ui/toasts.tsx";
import { useLoaded } from "./ui/use-loaded.ts";
import { siteName } from "./ui/use-title.ts";
import { t } from "./language/index.ts";
import { ROUTES, type Route } from "./routes.ts";

/** Stands before every screen of a site that asks for a code. */
const ACCESS: Route = { pattern: /^/, load: async () => (await import("./features/access/access.tsx")).Access };

export function App(): JSX.Element {
  const { path, visit } = address.value;
  const route = ROUTES.find(({ pattern }) => pattern.test(path));

  const { value: site } = useLoaded(siteFacts, []);
  if (site?.name) siteName.value = site.name;

  if (site && "needsAccess" in site && site.needsAccess) return <Page route={ACCESS} path={path} />;
  return (
    <>
      {route ? (
        <Page key={visit} route={route} path={path} />
      ) : (
        <Notice emoji="map" title={t("notice.lost")} text={t("notice.lostText")} />
      )}
      <Toasts />
    </>
  );
}

function Page({ route, path }: { route: Route; path: string }): JSX.Element {
  const { value: Screen, error } = useLoaded(() => orNewRelease(route.load()), []);
  const [fault] = useErrorBoundary(console.error);
  if (fault) return <Notice title={t("notice.broken")} text={t("notice.brokenText")} retry={() => location.reload()} />;
  if (error) return <Notice title={t("notice.offline")} text={t("refusal.offline")} retry={() => location.reload()} />;
  return Screen ? <Screen parts={route.pattern.exec(path)!.slice(1)} /> : <Loading />;
}
