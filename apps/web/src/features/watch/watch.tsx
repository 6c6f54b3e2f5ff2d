import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { api } from "../../platform/guest.ts";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { useRefreshed } from "../../ui/use-loaded.ts";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { racerNames, RaceList } from "../../race/race-list.tsx";
import { Button } from "../../ui/button.tsx";
import styles from "../../race/race-list.module.css";

const REFRESH_INTERVAL: Millis = 5000;

export default function Watch(): JSX.Element {
  const loaded = useRefreshed(() => api().call("GET watch"), REFRESH_INTERVAL);
  return (
    <SitePage title={t("home.doors.watch.title")}>
      <div class="row wrap">
        <Button primary emoji="tv" label={t("watch.tv")} href="watch/tv" />
        <Button label={t("replay.open")} href="replay" />
      </div>
      <WhenLoaded loaded={loaded}>
        {({ rooms, replays }) => (
          <div class="two-columns">
            <Panel title={t("watch.live")}>
              {rooms.length === 0 && <p class="quiet">{t("watch.noRooms")}</p>}
              <ul class={styles.races}>
                {rooms.map(({ code, kind, game, size, phase, racers, spectators }) => (
                  <li key={code} class="row">
                    <a class="grow" href={`r/${code}/watch`}>
                      {racerNames(racers.map((name) => ({ name })))}
                      <span class={phase === "waiting" ? "quiet" : "highlight"}>
                        {t(phase === "waiting" ? "watch.waiting" : "watch.racing")}
                      </span>
                      <small class="quiet">
                        {[t(`game.${game}`), sizeText(size), t("room.spectatorCount", { count: spectators })].join(
                          " · ",
                        )}
                      </small>
                    </a>
                    {kind === "friends" && <Button small label={t("home.join")} href={`r/${code}`} />}
                  </li>
                ))}
              </ul>
            </Panel>
            <Panel title={t("watch.replays")}>
              {replays.length === 0 && <p class="quiet">{t("watch.noReplays")}</p>}
              <RaceList races={replays} />
            </Panel>
          </div>
        )}
      </WhenLoaded>
    </SitePage>
  );
}
