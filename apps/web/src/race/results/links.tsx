import type { PlayerTag } from "@tilerace/protocol";
import type { JSX } from "preact";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { Emoji } from "../../ui/emoji.tsx";
import styles from "../../ui/racer-name.module.css";

export function PlayerLink({ player }: { player: PlayerTag }): JSX.Element {
  return (
    <a class={styles.racerName} href={`player/${player.id}`}>
      {player.isBotAccount && <Emoji name="robot" label={t("room.bot")} />}
      <bdi>{player.name || t("guest.nameless")}</bdi>
    </a>
  );
}

export function TimeLink({ time, replay }: { time: number; replay?: string }): JSX.Element {
  return replay ? <a href={`replay/${replay}`}>{clockTime(time, 2)}</a> : <>{clockTime(time, 2)}</>;
}
