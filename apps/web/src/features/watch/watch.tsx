import type { LiveRoom } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Panel, SitePage, WhenLoaded } from "../../ui/site-page.tsx";
import { sizeText } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { racerNames, RaceList } from "../../race/race-list.tsx";
import { Button } from "../../ui/button.tsx";
import { Channel } from "./channel.tsx";
import { useWatchList } from "./use-watch-list.ts";
import listStyles from "../../race/race-list.module.css";
import styles from "./watch.module.css";

export default function Watch(): JSX.Element {
  const { loaded, list } = useWatchList();
  return (
    <SitePage title={t("home.doors.watch.title")}>
      <section class={styles.channel} aria-label={t("watch.nowOn")}>
        <Channel list={list} isInset />
      </section>
      <div class="row wrap">
        <Button primary emoji="tv" label={t("watch.tv")} href="watch/tv" />
        <Button label={t("replay.open")} href="replay" />
      </div>
      <WhenLoaded loaded={loaded}>
        {({ rooms, tournaments, replays }) => (
          <div class="two-columns">
            <Panel title={t("watch.live")}>
              {rooms.length + tournaments.length === 0 && <p class="quiet">{t("watch.noRooms")}</p>}
              <ul class={listStyles.races}>
                {[...tournaments, ...rooms].map((room) => (
                  <RoomRow key={room.code} {...room} />
                ))}
              </ul>
            </Panel>
            {replays.length > 0 && (
              <Panel title={t("watch.replays")}>
                <RaceList races={replays} />
              </Panel>
            )}
          </div>
        )}
      </WhenLoaded>
    </SitePage>
  );
}

function RoomRow({ code, format, title, game, size, phase, racers, spectators, hasFreeSeat }: LiveRoom): JSX.Element {
  const path = `${format ? "t" : "r"}/${code}`;
  const facts = [
    title && racers.join(", "),
    format && t(`tournament.formats.${format}.name`),
    t(`game.${game}`),
    sizeText(size),
    t("room.spectatorCount", { count: spectators }),
  ];
  return (
    <li class="row">
      <a class="grow" href={`${path}/watch`}>
        {racerNames((title ? [title] : racers).map((name) => ({ name })))}
        <span class={phase === "waiting" ? "quiet" : "highlight"}>
          {t(phase === "waiting" ? "watch.waiting" : "watch.racing")}
        </span>
        <small class="quiet">{facts.filter(Boolean).join(" · ")}</small>
      </a>
      {hasFreeSeat && <Button small label={t("home.join")} href={path} />}
    </li>
  );
}
