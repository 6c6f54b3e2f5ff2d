import { Playback, type RaceView } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { Notice } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { HomeLink } from "../../ui/top-bar.tsx";
import { useLoaded, useRefreshed } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";
import { verdictOf } from "../../race/results/results-table.tsx";
import { useRace } from "../../race/use-race.ts";
import { SpectatorScreen } from "../../race/spectator-screen.tsx";
import { useRoom } from "../../room/use-room.ts";
import { useTimeout } from "../../ui/use-time.ts";
import styles from "../../race/screen.module.css";

/** How long a result stays up. */
const INTERMISSION: Millis = 4000;
/** About as long as a countdown, so that a live race is seen from its start. */
const REFRESH_INTERVAL: Millis = 3000;

/** The code of a live room, or the id of a replay, or neither when nothing is on. */
interface Programme {
  /** Counts the programmes that have ended. */
  slot: number;
  room?: string;
  replay?: string;
}

/** One race after another: a live one as soon as there is one, and otherwise the recent replays in turn. */
export default function Tv(): JSX.Element {
  const { programme, error, next } = useProgramme();
  const { slot, room, replay } = programme;
  // The last picture stays up until the next rerun has loaded.
  const rerun = useLoaded(
    async () => replay && { slot, playback: new Playback(await api().replay(replay)) },
    [slot, replay],
  );

  if (room) return <Live key={`${slot} ${room}`} code={room} onOver={next} />;
  if (replay && rerun.value) return <Rerun key={rerun.value.slot} playback={rerun.value.playback} onOver={next} />;
  return <OffAir key={slot} error={error ?? rerun.error} isLoading={replay !== undefined} onOver={next} />;
}

/** `next` ends the programme. Given the code of a room that refused the viewer, it skips that room's race. */
function useProgramme(): { programme: Programme; error: unknown; next: (refusedBy?: string) => void } {
  const [slot, setSlot] = useState(0);
  const [programme, setProgramme] = useState<Programme>({ slot });
  const skippedRooms = useRef<string[]>([]);
  const rerunsShown = useRef(0);
  const loaded = useRefreshed(() => api().call("GET watch"), REFRESH_INTERVAL, [slot]);

  useEffect(() => {
    const { rooms = [], replays = [] } = loaded.value ?? {};
    const racing = rooms.filter(({ phase }) => phase !== "waiting").map(({ code }) => code);
    skippedRooms.current = skippedRooms.current.filter((code) => racing.includes(code));
    const room = racing.find((code) => !skippedRooms.current.includes(code));

    const isOn = programme.slot === slot;
    if (isOn && (programme.room || (programme.replay && !room))) return;
    const replay = room || replays.length === 0 ? undefined : replays[rerunsShown.current++ % replays.length]!.id;
    setProgramme({ slot, room, replay });
  }, [loaded]);

  function next(refusedBy?: string): void {
    if (refusedBy) skippedRooms.current.push(refusedBy);
    setSlot((before) => before + 1);
  }
  return { programme, error: loaded.error, next };
}

function OffAir({ error, isLoading, onOver }: { error: unknown; isLoading: boolean; onOver: () => void }): JSX.Element {
  useTimeout(onOver, error !== undefined && INTERMISSION);
  const text = error ? failureText(error) : t(isLoading ? "action.loading" : "watch.offAir");
  return <Notice emoji="tv" title={t("watch.tv")} text={text} />;
}

function Live({ code, onOver }: { code: string; onOver: (refusedBy?: string) => void }): JSX.Element {
  const { player, room } = useRoom(code, true);
  const isRefused = !["connecting", "online", "offline"].includes(player.status);
  useEffect(() => (isRefused ? onOver(code) : undefined), [isRefused]);
  useTimeout(onOver, (player.status === "offline" || room?.phase === "waiting") && INTERMISSION);

  if (isRefused) return <Notice emoji="tv" title={t("watch.tv")} text={t("action.loading")} />;
  if (!player.race) return <Notice emoji="tv" title={t("race.getReady")} />;
  return <OnAir view={player.race} label={t("watch.racing")} />;
}

function Rerun({ playback, onOver }: { playback: Playback; onOver: () => void }): JSX.Element {
  useTimeout(onOver, useRace(playback).ended && INTERMISSION);
  useEffect(() => {
    playback.play();
    return () => playback.pause();
  }, []);
  return <OnAir view={playback} label={t("watch.rerun")} />;
}

function OnAir({ view, label }: { view: RaceView; label: string }): JSX.Element {
  const race = useRace(view);
  return (
    <SpectatorScreen
      key={view.card.id}
      view={view}
      race={race}
      start={<HomeLink />}
      footer={<p class={styles.statusLine}>{race.ended ? verdictOf(view) : label}</p>}
    />
  );
}
