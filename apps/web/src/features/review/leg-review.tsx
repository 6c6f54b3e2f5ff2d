import { Playback } from "@tilerace/client";
import {
  distancesFromHome,
  galleryPicture,
  hesitationsIn,
  splitsOf,
  tilesIn,
  timeAt,
  writeSolution,
  type Leg,
  positionAt,
} from "@tilerace/engine";
import { ArrowLeft, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Mark } from "../../games/marks.ts";
import { ALARM, HINT_BLUE } from "../../ui/colours.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Button, IconButton, TextLink } from "../../ui/button.tsx";
import { HomeLink } from "../../ui/top-bar.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { timeText } from "../../practice/texts.ts";
import { playLink } from "../../practice/notation.ts";
import { Board } from "../../race/board.tsx";
import { useRace } from "../../race/use-race.ts";
import { PlaybackControls } from "../../race/playback-controls.tsx";
import { DistanceChart } from "./distance-chart.tsx";
import { SplitsTable } from "./splits-table.tsx";
import { Steps, Advice } from "./steps.tsx";
import { recordingOf, type Subject } from "./subject.ts";
import { isJudged, useCoach } from "./use-coach.ts";
import { CopyButtons } from "../../practice/copy-notation.tsx";
import screenStyles from "../../race/screen.module.css";
import reviewStyles from "./review.module.css";

const PAUSES_PLOTTED = 12;
const PAUSES_LISTED = 3;

interface LegReviewProps {
  subject: Subject;
  leg: Leg;
  /** The step to open at. `onLeave` gets the current step when the player leaves to retry it. */
  startAt: number;
  onLeave: (stepsMade: number) => void;
  children: ComponentChildren;
}

/** One board's solve, to play back beside the coach's notes. */
export function LegReview({ subject, leg, startAt, onLeave, children }: LegReviewProps): JSX.Element {
  const { name, isTimed, isFewest } = subject;
  const picture = subject.picture === "auto" ? galleryPicture("auto", subject.id) : subject.picture;
  const playback = useMemo(() => new Playback(recordingOf(subject, leg)), [leg]);
  useEffect(() => {
    playback.stopAt(startAt);
    return () => playback.pause();
  }, [playback]);
  const race = useRace(playback);
  useTitle(t("review.title"));

  const tiles = useMemo(() => tilesIn(leg), [leg]);
  const splits = useMemo(() => splitsOf(leg), [leg]);
  const pauses = useMemo(() => (isTimed ? hesitationsIn(leg).slice(0, PAUSES_PLOTTED) : []), [leg]);
  const { solverLines, bestLines, progress } = useCoach(leg, splits);
  const distances = useMemo(() => bestLines?.map(({ length }) => length) ?? distancesFromHome(leg), [leg, bestLines]);
  const seek = (stepsMade: number): void => playback.stopAt(stepsMade);

  const stepsMade = Math.min(playback.played, tiles.length);
  const position = useMemo(() => positionAt(leg, stepsMade), [leg, stepsMade]);
  const bestLine = bestLines?.[stepsMade];
  const played = tiles[stepsMade];
  const gains = distances[stepsMade + 1]! < distances[stepsMade]!;
  const better = bestLine && !gains ? position.cells[bestLine[0]!] : undefined;
  const marks = useMemo(
    (): Mark[] =>
      better === undefined
        ? []
        : [
            { tile: better, kind: "hinted", colour: HINT_BLUE },
            ...(played === undefined ? [] : [{ tile: played, kind: "rival", colour: ALARM } as const]),
          ],
    [better, played],
  );

  return (
    <main class={screenStyles.screen} data-screen="review">
      <div class="top-bar">
        <HomeLink />
        {history.length > 1 && <IconButton icon={ArrowLeft} label={t("review.back")} onClick={() => history.back()} />}
        <h1 class="grow">
          {t("review.title")} {name && <bdi class="quiet">{name}</bdi>}
        </h1>
        <span class={`quiet ${reviewStyles.stepCount}`}>
          {t("review.stepOf", { step: stepsMade, steps: tiles.length })}
        </span>
      </div>
      <Board view={playback} race={race} seat={0} label={t("review.position")} marks={marks} />
      <div class={`stack ${screenStyles.side}`}>
        {children}
        {bestLine && <Advice distance={bestLine.length} played={played} better={better} />}
        {!bestLine && isJudged(leg) && (
          <p class={`quiet ${reviewStyles.advice}`}>{t("review.thinking", { share: percent(progress) })}</p>
        )}
        {bestLines && <Steps tiles={tiles} distances={distances} stepsMade={stepsMade} onSeek={seek} />}
        <p>
          {distances.at(-1) !== 0 && <b>{t("results.unfinished")} · </b>}
          {isTimed && <b>{timeText(timeAt(leg))} · </b>}
          {t("slide.steps", { count: tiles.length })}
          {bestLines && ` · ${t("review.fewest", { steps: distances[0] })}`}
        </p>
        {splits.length === 0 && <p class="quiet">{t("review.noSplits")}</p>}
        <SplitsTable splits={splits} solverLines={solverLines} isTimed={isTimed} onSeek={seek} />
        {solverLines.some((line) => !line.isFewest) && <p class="quiet">{t("review.unproven")}</p>}
        <ul class="link-list">
          {pauses.slice(0, PAUSES_LISTED).map(({ step, from, to }) => (
            <li key={step}>
              <TextLink
                label={t("review.pause", { seconds: ((to - from) / 1000).toFixed(1), step: step + 1 })}
                onClick={() => seek(step)}
              />
            </li>
          ))}
        </ul>
        <div class="row wrap">
          <CopyButtons leg={leg} />
          {bestLine && bestLine.length > 0 && (
            <CopyButton isSmall text={writeSolution(position, bestLine)} label={t("review.copyBest")} />
          )}
        </div>
      </div>
      <div class={screenStyles.tools}>
        <PlaybackControls
          playback={playback}
          chart={(slider) => (
            <DistanceChart leg={leg} distances={distances} isExact={bestLines !== undefined} pauses={pauses}>
              {slider}
            </DistanceChart>
          )}
        >
          <Button
            primary
            small
            icon={RotateCcw}
            label={t(distances[stepsMade] === 0 ? "action.retry" : "review.retry")}
            href={playLink(distances[stepsMade] === 0 ? leg.start : position, { isFewest, picture })}
            onClick={() => onLeave(stepsMade)}
          />
        </PlaybackControls>
      </div>
    </main>
  );
}
