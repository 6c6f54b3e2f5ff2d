import { Playback, type RaceView } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../browser/guest.ts";
import { Notice } from "../../controls/notice.tsx";
import { HomeLink } from "../../controls/top-bar.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { t } from "../../language/index.ts";
import { verdictOf } from "../race/results-table.tsx";
import { useRace } from "../race/use-race.ts";
import { WatchTable } from "../race/watch-table.tsx";
import { useRoom } from "../room/use-room.ts";

/** How long a result stays up, and how long to wait before looking again when nothing is on. */
const INTERVAL: Millis = 4000;

/** One race after another: a live one if there is one, and otherwise the recent replays in turn. */
export function Tv(): JSX.Element {
  const [slot, setSlot] = useState(0);
  const next = (): void => setSlot((before) => before + 1);
  const replaysShown = useRef(0);

  const { value: programme } = useLoaded(async () => {
    const { rooms, replays } = await api().watchList();
    const live = rooms.find((room) => room.phase !== "waiting");
    if (live) return { slot, code: live.code };
    const summary = replays[replaysShown.current++ % Math.max(1, replays.length)];
    return { slot, playback: summary && new Playback(await api().replay(summary.id)) };
  }, [slot]);

  if (programme?.code) return <Live key={programme.slot} code={programme.code} onOver={next} />;
  if (programme?.playback) return <Rerun key={programme.slot} playback={programme.playback} onOver={next} />;
  return <OffAir key={slot} onOver={next} />;
}

function useInterval(isOver: boolean, onOver: () => void): void {
  useEffect(() => {
    if (!isOver) return undefined;
    const timer = setTimeout(onOver, INTERVAL);
    return () => clearTimeout(timer);
  }, [isOver]);
}

function OffAir({ onOver }: { onOver: () => void }): JSX.Element {
  useInterval(true, onOver);
  return <Notice emoji="tv" title={t("watch.tv")} text={t("watch.offAir")} />;
}

function Live({ code, onOver }: { code: string; onOver: () => void }): JSX.Element {
  const { player, room } = useRoom(code, true);
  useInterval(player.status !== "online" || room?.phase === "waiting", onOver);
  return player.race ? (
    <OnAir view={player.race} label={t("watch.racing")} />
  ) : (
    <Notice emoji="tv" title={t("race.getReady")} />
  );
}

function Rerun({ playback, onOver }: { playback: Playback; onOver: () => void }): JSX.Element {
  useInterval(useRace(playback).ended, onOver);
  useEffect(() => {
    playback.play();
    return () => playback.pause();
  }, []);
  return <OnAir view={playback} label={t("watch.rerun")} />;
}

function OnAir({ view, label }: { view: RaceView; label: string }): JSX.Element {
  const race = useRace(view);
  return (
    <WatchTable
      key={view.card.id}
      view={view}
      race={race}
      start={<HomeLink />}
      footer={<p class="status-line">{race.ended ? verdictOf(view) : label}</p>}
    />
  );
}
