import { Playback } from "@tilerace/client";
import type { Pause } from "@tilerace/engine";
import type { Replay } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { GAME_UIS } from "../../games/games.ts";
import type { Mark } from "../../games/marks.ts";
import { racerColour } from "../../ui/colours.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { HomeLink } from "../../ui/top-bar.tsx";
import { t } from "../../platform/language/index.ts";
import { useRace } from "../../race/use-race.ts";
import { SpectatorScreen } from "../../race/spectator-screen.tsx";
import { Details } from "./details.tsx";
import { pausesOf, RaceChart, timelineOf } from "../../race/results/race-chart.tsx";
import { PlaybackControls } from "../../race/playback-controls.tsx";
import { Button } from "../../ui/button.tsx";

interface ViewerProps {
  replay: Replay;
  isOnServer: boolean;
  startAt?: string | null;
}

/** `startAt` names a pause to open on, as "SEAT-FROM". Without it the replay plays. */
export function Viewer({ replay, isOnServer, startAt }: ViewerProps): JSX.Element {
  const playback = useMemo(() => new Playback(replay), [replay]);
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const pauses = useMemo(() => pausesOf(timeline), [timeline]);
  const race = useRace(playback);
  const [pause, setPause] = useState<Pause>();
  const [showsDetails, showDetails] = useState(false);
  const { showsMissedMoves } = GAME_UIS[replay.game];

  function jumpToPause(next: Pause): void {
    playback.pause();
    playback.seek(next.to - 1);
    setPause({ ...next });
    showDetails(false);
    if (showsMissedMoves) toast(t("replay.openPairs", { count: next.openMoves.length }), "hint");
  }

  useEffect(() => {
    const asked = timeline.analysis.pauses.find(({ seat, from }) => `${seat}-${from}` === startAt);
    if (asked) jumpToPause(asked);
    else playback.play();
    return () => playback.pause();
  }, [playback]);

  const isAtPause = pause !== undefined && showsMissedMoves && !playback.isPlaying && playback.now() === pause.to - 1;
  const marks = useMemo(
    () =>
      pause?.openMoves.flatMap((tiles, index) =>
        tiles.map((tile): Mark => ({ tile, kind: "hinted", colour: racerColour(index) })),
      ),
    [pause],
  );

  return (
    <>
      <SpectatorScreen
        view={playback}
        race={race}
        focus={pause}
        marksOf={(seat) =>
          isAtPause && race.racers[seat]!.board === race.racers[pause.seat]!.board ? marks : undefined
        }
        start={<HomeLink />}
        footer={
          <PlaybackControls
            playback={playback}
            chart={(slider) => (
              <RaceChart timeline={timeline} pauses={pauses}>
                {slider}
              </RaceChart>
            )}
          >
            <Button primary small label={t("replay.details")} onClick={() => showDetails(true)} />
          </PlaybackControls>
        }
      />
      {showsDetails && (
        <Dialog title={t("replay.details")} onClose={() => showDetails(false)}>
          <Details
            playback={playback}
            timeline={timeline}
            pauses={pauses}
            isOnServer={isOnServer}
            onPause={jumpToPause}
          />
        </Dialog>
      )}
    </>
  );
}
