import type { Profile as ProfileData } from "@tilerace/protocol";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { mayOpen } from "../../platform/pupil.ts";
import { Paged } from "../../ui/paged.tsx";
import { Emoji } from "../../ui/emoji.tsx";
import { GOLD } from "../../ui/colours.ts";
import { LineChart } from "../../ui/line-chart.tsx";
import { AbuseReportButton } from "../../ui/abuse-report-button.tsx";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ratingText, sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { RaceList } from "../../race/race-list.tsx";
import { PlayerLink, TimeLink } from "../../race/results/links.tsx";
import { ChallengePanel } from "./challenge-panel.tsx";
import styles from "./profile.module.css";

export default function ProfileScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useLoaded(() => api().call("GET players/:id", { id }), []);
  return (
    <SitePage title={loaded.value ? loaded.value.name || t("guest.nameless") : t("player.title")}>
      <WhenLoaded loaded={loaded}>
        {(profile) => (
          <div class="two-columns">
            <div class="stack">
              {profile.isBotAccount && (
                <p class="panel row">
                  <Emoji name="robot" />
                  {t("ladder.botAccount")}
                </p>
              )}
              {!profile.isMe && mayOpen("challenge") && <ChallengePanel profile={profile} />}
              <Records profile={profile} />
              {!profile.isMe && profile.name && <AbuseReportButton report={{ kind: "name", player: profile.id }} />}
            </div>
            <History id={id} />
          </div>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

export function Records({ profile: { ratings, titles, bestTimes, rivals } }: { profile: ProfileData }): JSX.Element {
  return (
    <>
      {(ratings.length > 0 || mayOpen("quick")) && (
        <Panel title={t("leaders.rating")}>
          {ratings.length === 0 && <p class="quiet">{t("player.unrated")}</p>}
          {ratings.map((rating) => (
            <Rating key={rating.game} {...rating} />
          ))}
        </Panel>
      )}
      {titles.length > 0 && (
        <Panel title={t("ladder.titles")}>
          <ul class={styles.facts}>
            {titles.map(({ game, season }) => (
              <li key={`${game} ${season.endsAt}`}>
                <span>
                  <Emoji name="trophy" /> {t("ladder.season", season)}
                </span>
                <span>{t(`game.${game}`)}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {bestTimes.length > 0 && (
        <Panel title={t("leaders.times")}>
          <ul class={styles.facts}>
            {bestTimes.map((best) => (
              <li key={`${best.game} ${sizeText(best.size)}`}>
                <span>
                  {t(`game.${best.game}`)} · {sizeText(best.size)}
                </span>
                <TimeLink {...best} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {rivals.length > 0 && (
        <Panel title={t("player.rivals")}>
          <ul class={styles.facts}>
            {rivals.map(({ rival, ...record }) => (
              <li key={rival.id}>
                <PlayerLink player={rival} />
                <span>{t("player.record", record)}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function Rating({
  game,
  rating,
  races,
  isProvisional,
  racesNeeded,
  history,
}: ProfileData["ratings"][number]): JSX.Element {
  const values = history.map((point) => point.rating);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => ({
    x: index / (values.length - 1),
    y: (value - low) / (high - low || 1),
  }));
  return (
    <>
      <p class="row spread">
        <span>
          {t(`game.${game}`)} <small class="quiet">{t("player.raceCount", { count: races })}</small>
        </span>
        <b class="big-figure">{ratingText({ rating, isProvisional })}</b>
      </p>
      {isProvisional && (
        <p class="quiet small">
          <b class="tag">{t("ladder.provisional")}</b> {t("ladder.racesNeeded", { count: racesNeeded })}
        </p>
      )}
      {values.length > 1 && (
        <LineChart label={t("player.ratingChart", { low, high })} lines={[{ colour: GOLD, points }]} />
      )}
    </>
  );
}

export function History({ id }: { id: string }): JSX.Element {
  const first = useLoaded(() => api().call("GET players/:id/races", { id }), [id]);
  return (
    <Panel title={t("player.history")}>
      <WhenLoaded loaded={first}>
        {(page) => (
          <>
            {page.races.length === 0 && <p class="quiet">{t("player.noRaces")}</p>}
            <Paged
              first={page}
              load={(before) => api().call("GET players/:id/races", { id, before })}
              label={t("player.older")}
            >
              {(pages) => <RaceList races={pages.flatMap(({ races }) => races)} player={id} />}
            </Paged>
          </>
        )}
      </WhenLoaded>
    </Panel>
  );
}
