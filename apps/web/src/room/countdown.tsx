import type { Countdown as CountdownState } from "@tilerace/client";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import { playSound } from "../platform/sound.ts";
import { racerColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { announce, clearToasts } from "../ui/toasts.tsx";
import { HomeLink } from "../ui/top-bar.tsx";
import { usePolled } from "../ui/use-time.ts";
import { useTitle } from "../ui/use-title.ts";
import { t } from "../platform/language/index.ts";
import { RacerName } from "../ui/racer-name.tsx";
import { matchPointText } from "../race/match-point.ts";
import { HostBar, HostButton } from "./host-panel.tsx";
import { Tips } from "./next-up.tsx";
import { roundText } from "./party.tsx";
import { describeSettings } from "./describe-settings.ts";
import type { Room } from "./use-room.ts";
import { Versus } from "./versus.tsx";
import styles from "./countdown.module.css";

const SECONDS_SOUNDED = 3;

/** The boards are hidden, so that nobody plans ahead. */
export function Paused({ room }: { room: Room }): JSX.Element {
  return (
    <PauseScreen isHomework={room.kind === "homework"}>
      <HostBar room={room} />
      <div class="row">
        <HomeLink />
        <HostButton room={room} />
      </div>
    </PauseScreen>
  );
}

interface PauseScreenProps {
  isHomework?: boolean;
  children?: ComponentChildren;
}

export function PauseScreen({ isHomework, children }: PauseScreenProps): JSX.Element {
  useTitle(t("solo.paused"));
  useEffect(() => {
    clearToasts();
    announce(t("solo.paused"));
  }, []);
  return (
    <main class={`${styles.countdown} ${styles.paused}`}>
      <Emoji name="steady" />
      <h1>{t("solo.paused")}</h1>
      <p class="quiet">{t(isHomework ? "homework.paused" : "hosting.pausedText")}</p>
      {children}
    </main>
  );
}

interface CountdownProps {
  room: Room;
  countdown: CountdownState;
}

export function Countdown({ room, countdown: { card, endsAt, isResuming } }: CountdownProps): JSX.Element {
  useTitle(t("race.getReady"));
  const seconds = usePolled(() => Math.max(1, Math.ceil((endsAt - room.player.clock.now()) / 1000)));
  // Spectators wait with the last racer to start.
  const own = room.me?.role === "racer" ? room.me.headStartSeconds : 0;
  const isHeldBack = seconds > SECONDS_SOUNDED && room.members.some((member) => member.headStartSeconds > own);
  const matchPoint = matchPointText(card);
  const { Lesson } = uiOf(room.settings.game);
  useEffect(() => {
    if (seconds > SECONDS_SOUNDED) return;
    playSound("count");
    announce(String(seconds));
  }, [seconds]);
  useEffect(
    () => () => {
      if (!room.player.race || room.player.countdown) return;
      playSound("go");
      announce(t("race.go"));
    },
    [],
  );

  const isDuel = card.entrants.length === 2;
  const number = (
    <p key={seconds} class={`center nowrap ${styles.number}`} role="timer">
      {seconds}
    </p>
  );

  return (
    <main class={styles.countdown}>
      <h1>{t(isResuming ? "race.resuming" : isHeldBack ? "race.headStart" : "race.getReady")}</h1>
      {isDuel ? (
        <Versus key={card.id} room={room} card={card}>
          {number}
        </Versus>
      ) : (
        number
      )}
      {matchPoint && <h2 class="highlight">{matchPoint}</h2>}
      {room.party && <h2>{roundText(room.party)}</h2>}
      <p class="quiet">{describeSettings(room.settings).join(" · ")}</p>
      <Tips room={room} />
      <Lesson settings={card.board} />
      {!isDuel && room.kind !== "homework" && (
        <ul class="chips">
          {card.entrants.map((entrant) => (
            <li key={entrant.member} style={{ color: racerColour(entrant.colour) }}>
              <RacerName entrant={entrant} isMe={entrant.member === room.player.id} />
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
