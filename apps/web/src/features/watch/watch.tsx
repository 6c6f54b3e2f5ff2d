import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { useRefreshed } from "../../ui/use-loaded.ts";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { namesOf, RaceList } from "../../race/race-list.tsx";
import raceListStyles from "../../race/race-list.module.css";
import styles from "./watch.module.css";

const REFRESH_INTERVAL: Millis = 5000;

export default function Watch(): JSX.Element {
  const loaded = useRefreshed(() => api().call("GET watch"), REFRESH_INTERVAL);
  return (
    <SitePage title={t("home.doors.watch.title")}>
      <div class="row wrap">
        <a class="button primary" href="watch/tv">
          <Emoji name="tv" />
          {t("watch.tv")}
        </a>
        <a class="button" href="replay">
          {t("replay.open")}
        </a>
      </div>
      <WhenLoaded loaded={loaded}>
        {({ rooms, replays }) => (
          <div class="halves">
            <section class="panel stack">
              <h2>{t("watch.live")}</h2>
              {rooms.length === 0 && <p class="quiet">{t("watch.noRooms")}</p>}
              <ul class={raceListStyles.races}>
                {rooms.map(({ code, kind, game, size, phase, racers, spectators }) => (
                  <li key={code} class="row">
                    <a class="grow" href={`r/${code}/watch`}>
                      {namesOf(racers.map((name) => ({ name })))}
                      <span class={phase === "waiting" ? "quiet" : styles.live}>
                        {t(phase === "waiting" ? "watch.waiting" : "watch.racing")}
                      </span>
                      <small>
                        {[t(`game.${game}`), sizeText(size), t("room.spectatorCount", { count: spectators })].join(
                          " · ",
                        )}
                      </small>
                    </a>
                    {kind === "friends" && (
                      <a class="button small" href={`r/${code}`}>
                        {t("home.join")}
                      </a>
                    )}
                  </li>
                ))}
              </ul>
            </section>
            <section class="panel stack">
              <h2>{t("watch.replays")}</h2>
              {replays.length === 0 && <p class="quiet">{t("watch.noReplays")}</p>}
              <RaceList races={replays} />
            </section>
          </div>
        )}
      </WhenLoaded>
    </SitePage>
  );
}
