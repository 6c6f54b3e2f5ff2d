import type { ConnectionStatus, Player } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import { isRacing } from "../platform/lobby.ts";
import { reloadIfOutdated } from "../platform/release.ts";
import { keepAwake } from "../platform/wake-lock.ts";
import { Notice } from "../ui/notice.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { useAfter, useTimeout } from "../ui/use-time.ts";
import { t } from "../platform/language/index.ts";
import { preloadBoard } from "../race/use-scene.ts";
import { Countdown, Paused } from "./countdown.tsx";
import { Refused, type Refusal } from "./refused.tsx";
import { useReloadOnReconnect } from "./use-reload-on-reconnect.ts";
import type { Room } from "./use-room.ts";
import styles from "./phase-screen.module.css";

const JOINING_NOTICE_DELAY: Millis = 600;
/** The race's code is fetched after this long, so that the lobby is drawn first. */
const PRELOAD_DELAY: Millis = 300;

interface RoomPhaseScreenProps {
  player: Player;
  room: Room | undefined;
  isProjected: boolean;
  /** What is shown while there is no race to show. */
  lobbyOf: (room: Room) => JSX.Element;
}

export function isRefusal(status: ConnectionStatus): status is Refusal {
  return !["connecting", "online", "offline", "left"].includes(status);
}

/** Picks the screen for the room's phase: joining, lobby, countdown or race. */
export function RoomPhaseScreen({ player, room, isProjected, lobbyOf }: RoomPhaseScreenProps): JSX.Element {
  const { status, countdown, race } = player;
  const isRaceOn = room !== undefined && (room.phase !== "waiting" || room.party?.secondsLeft !== undefined);
  useEffect(() => (isRaceOn ? keepAwake() : undefined), [isRaceOn]);
  useLayoutEffect(() => {
    isRacing.value = isRaceOn;
    return () => void (isRacing.value = false);
  }, [isRaceOn]);

  const isLobbyDrawn = useAfter(room !== undefined, PRELOAD_DELAY);
  const wantsBoard = isLobbyDrawn || countdown !== undefined || race !== undefined;
  const ui = room && uiOf(room.settings.game);
  const next = room && (countdown?.card ?? { id: room.code, board: room.settings.board, entrants: [] });
  const faces = countdown?.faces ?? [];
  const [hasPreloadFailed, setPreloadFailed] = useState(false);
  useEffect(
    () => (wantsBoard && next ? preloadBoard(ui!, next, faces, () => setPreloadFailed(true)) : undefined),
    [wantsBoard, ui, next && ui!.artKey(next), faces.join()],
  );
  const { value: racing, error } = useLoaded(
    async () => wantsBoard && reloadIfOutdated(import("./race-screen.tsx")),
    [wantsBoard],
  );
  useReloadOnReconnect(player, room?.code, hasPreloadFailed || error !== undefined);
  if (error && race) throw error;

  if (isRefusal(status)) return <Refused reason={status} room={room} />;
  if (!room) {
    return status === "offline" ? <Notice title={t("notice.offline")} text={t("notice.reconnecting")} /> : <Joining />;
  }

  function screenFor(shown: Room): JSX.Element {
    if (countdown)
      return countdown.isPaused ? <Paused room={shown} /> : <Countdown room={shown} countdown={countdown} />;
    if (!race) return lobbyOf(shown);
    if (!racing) return <Notice emoji="bolt" title={t("board.loading")} />;
    return (
      <racing.RaceScreen key={race.card.id} room={shown} view={race} isProjected={isProjected} lobby={lobbyOf(shown)} />
    );
  }

  return (
    <>
      {screenFor(room)}
      {status === "offline" && <Reconnecting />}
    </>
  );
}

/** Shows only if joining is slow: otherwise it would flash by, and fetch the font ahead of the room's answer. */
function Joining(): JSX.Element | null {
  const [isSlow, setSlow] = useState(false);
  useTimeout(() => setSlow(true), JOINING_NOTICE_DELAY);
  return isSlow ? <Notice emoji="bolt" title={t("room.joining")} /> : null;
}

export function Reconnecting(): JSX.Element {
  return (
    <p role="alert" class={styles.offline}>
      {t("notice.reconnecting")}
    </p>
  );
}
