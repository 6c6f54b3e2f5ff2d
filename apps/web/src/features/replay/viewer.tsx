import { Playback } from "@tilerace/client";
import { storyOf, type Highlight, type Pause } from "@tilerace/engine";
import { setupOf, type Replay } from "@tilerace/protocol";
import { Link2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { GAME_UIS } from "../../games/games.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { HomeLink, MuteButton } from "../../ui/top-bar.tsx";
import { IS_EMBED } from "../../platform/address.ts";
import { t } from "../../platform/language/index.ts";
import { Highlights } from "../../race/picture/highlights.tsx";
import { linkedMoment, momentQuery } from "../../race/picture/moment-link.ts";
import { Picture } from "../../race/picture/picture.tsx";
import { marksOn } from "../../race/picture/racer.tsx";
import { FullScreen, Screen } from "../../race/picture/screen.tsx";
import { ShareDialog } from "../../race/picture/share-dialog.tsx";
import { useTransparency } from "../../race/picture/use-transparency.ts";
import { useRace } from "../../race/use-race.ts";
import { Details } from "./details.tsx";
import { pausesOf, RaceChart, timelineOf } from "../../race/results/race-chart.tsx";
import { PlaybackControls } from "../../race/playback-controls.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import styles from "./viewer.module.css";

interface ViewerProps {
  replay: Replay;
  isOnServer: boolean;
  startAt?: string | null;
}

/** `startAt` names a pause to open on, as "SEAT-FROM". Without it, or a moment in the address, the replay plays. */
export function Viewer({ replay, isOnServer, startAt }: ViewerProps): JSX.Element {
  const playback = useMemo(() => new Playback(replay), [replay]);
  const story = useMemo(() => storyOf(setupOf(replay), replay.events), [replay]);
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const pauses = useMemo(() => pausesOf(timeline), [timeline]);
  const race = useRace(playback);
  const [pause, setPause] = useState<Pause>();
  const [seats, setSeats] = useState<number[]>([]);
  const [dialog, open] = useState<"details" | "share">();
  const close = (): void => open(undefined);
  const { showsMissedMoves } = GAME_UIS[replay.game];
  useTransparency();

  function jumpToPause(next: Pause): void {
    playback.pause();
    playback.seek(next.to - 1);
    setPause(next);
    setSeats([next.seat]);
    close();
    if (showsMissedMoves) toast(t("replay.openPairs", { count: next.openMoves.length }), "hint");
  }

  function playHighlight({ from }: Highlight): void {
    playback.seek(from);
    playback.play();
    setSeats([]);
    close();
  }

  function share(): void {
    playback.pause();
    open("share");
  }

  useEffect(() => {
    const asked = timeline.analysis.pauses.find(({ seat, from }) => `${seat}-${from}` === startAt);
    const moment = linkedMoment();
    if (asked) jumpToPause(asked);
    else if (moment === undefined) playback.play();
    else playback.seek(moment);
    return () => playback.pause();
  }, [playback]);

  const isAtPause = pause !== undefined && showsMissedMoves && !playback.isPlaying && playback.now() === pause.to - 1;
  const marks = useMemo(() => pause && marksOn(pause.openMoves), [pause]);
  const page = `replay/${replay.id}`;
  const moment = `${page}?${momentQuery(playback.now())}`;
  const controls = (
    <div class={`row grow ${styles.controls}`} data-playing={playback.isPlaying}>
      <PlaybackControls
        playback={playback}
        chart={(slider) => (
          <RaceChart timeline={timeline} pauses={pauses}>
            {slider}
          </RaceChart>
        )}
      >
        {!IS_EMBED && <Button primary small label={t("replay.details")} onClick={() => open("details")} />}
      </PlaybackControls>
    </div>
  );
  // While others have yet to play its board, a race has no seed, and its link is its racer's alone.
  const isShared = isOnServer && replay.seed !== undefined;
  const tools = [
    isShared && <IconButton key="share" icon={Link2} label={t("broadcast.links")} onClick={share} />,
    <MuteButton key="mute" />,
  ];

  return (
    <FullScreen>
      <Screen
        label={t("watch.rerun")}
        title={replay.isVoid && t("replay.void")}
        start={!IS_EMBED && <HomeLink />}
        end={!IS_EMBED && tools}
        footer={controls}
      >
        <Picture
          view={playback}
          story={story}
          seats={seats}
          onChoose={IS_EMBED ? undefined : setSeats}
          marksOf={(seat) =>
            isAtPause && race.racers[seat]!.board === race.racers[pause.seat]!.board ? marks : undefined
          }
          showsPairs
          hasSound={!IS_EMBED}
          graph={null}
        />
      </Screen>
      {dialog === "share" && <ShareDialog page={page} moment={moment} embed={`embed/${page}`} onClose={close} />}
      {dialog === "details" && (
        <Dialog title={t("replay.details")} onClose={close}>
          <Details
            playback={playback}
            timeline={timeline}
            pauses={pauses}
            isOnServer={isOnServer}
            onPause={jumpToPause}
          >
            <Highlights highlights={story.highlights()} card={playback.card} onPlay={playHighlight} />
          </Details>
        </Dialog>
      )}
    </FullScreen>
  );
}
