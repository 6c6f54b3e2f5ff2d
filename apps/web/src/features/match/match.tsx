import type { Millis } from "@tilerace/engine";
import type { MatchPage } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SITE } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { SitePage } from "../../ui/site-page.tsx";
import { failureText, reasonOf } from "../../ui/toasts.tsx";
import { useRefreshed } from "../../ui/use-loaded.ts";
import { Games } from "./games.tsx";
import { Score } from "./score.tsx";

const REFRESH_INTERVAL: Millis = 5000;

export default function MatchScreen({ id = "" }: { id?: string }): JSX.Element {
  // A refresh that fails leaves the page as it was.
  const latest = useRef<MatchPage | undefined>(undefined);
  const { error } = useRefreshed(async () => {
    if ((latest.current?.phase ?? "open") === "open") latest.current = await api().call("GET matches/:id", { id });
  }, REFRESH_INTERVAL);
  const match = latest.current;

  if (reasonOf(error) === "no-such-match") {
    return (
      <Notice emoji="map" title={t("match.missing")} text={failureText(error)}>
        <Button primary label={t("match.watchOthers")} href="watch" />
      </Notice>
    );
  }
  if (!match && error)
    return <Notice title={t("match.title")} text={failureText(error)} retry={() => location.reload()} />;
  if (!match) return <Loading />;

  return (
    <SitePage title={match.title || t("match.title")}>
      <section class="panel stack">
        <div class="row spread wrap">
          <p class="quiet">{[formatText(match), t(`match.phases.${match.phase}`)].join(" · ")}</p>
          <CopyButton isSmall text={`${SITE}match/${id}`} label={t("match.copyLink")} />
        </div>
        {error !== undefined && <p class="problem">{failureText(error)}</p>}
        {match.gameCount > 0 ? (
          <Score match={match} />
        ) : (
          <p role="status">{t(match.phase === "open" ? "match.noGamesYet" : "match.noGames")}</p>
        )}
      </section>
      <Games match={match} />
    </SitePage>
  );
}

function formatText({ format, length }: MatchPage): string {
  if (format === "series") return t("match.firstTo", { count: length });
  if (format === "party") return t("party.title");
  return format === "room" ? t("match.singleRaces") : t(`tournament.formats.${format}.name`);
}
