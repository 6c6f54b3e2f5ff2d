import { arrivalIn } from "@tilerace/client";
import { isPaused, standingsOf, type Tile } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import type { Mark } from "../games/marks.ts";
import { isPortrait, isSmall } from "../platform/media.ts";
import { MuteButton } from "../ui/top-bar.tsx";
import { usePolled } from "../ui/use-time.ts";
import { t } from "../platform/language/index.ts";
import { Board } from "./board.tsx";
import { FinishBanner } from "./finish-banner.tsx";
import { Items, useAim } from "./items.tsx";
import { Meters, RaceClock } from "./meters.tsx";
import { nearest, Standings, TeamBars } from "./standings.tsx";
import { RaceTools } from "./tools.tsx";
import { useCommentary } from "./use-commentary.ts";
import { useControls } from "./use-controls.ts";
import { useFlyAnimations } from "./use-fly-animations.ts";
import type { SeatProps } from "./use-race.ts";
import screenStyles from "./screen.module.css";
import metersStyles from "./meters.module.css";

interface PlayScreenProps extends SeatProps {
  /** At the start and the end of the top bar. */
  start: ComponentChildren;
  end: ComponentChildren;
  /** Replaces the usual race clock. */
  clock?: ComponentChildren;
  tools?: ComponentChildren;
  /** Laid over the board, which takes no input meanwhile. */
  cover?: ComponentChildren;
  /** Replaces the standings, in a wider column. */
  sidePanel?: ComponentChildren;
  /** Replaces the standings, in their own place. */
  standings?: ComponentChildren;
  /** One line under everything. */
  footnote?: ComponentChildren;
  countsDown?: boolean;
  rivalMarks?: Mark[];
  onSelect?: (tile: Tile | undefined) => void;
  onShown?: (isShown: boolean) => void;
}

/**
 * The screen of someone who is playing, alone or in a race. A press goes from `Board` through `useInput` to the game's
 * controls, which turn presses into a move. `useControls` passes the move to `view.act`.
 */
export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const { view, race, seat, sidePanel, footnote, rivalMarks } = props;
  const { Aside, Correction } = uiOf(race.setup.game);
  const racer = race.racers[seat]!;
  const isWaiting = usePolled(() => !race.ended && isPaused(racer, arrivalIn(view)));
  const cover = props.cover || (isWaiting && Correction && <Correction view={view} racer={racer} />);
  const own = useControls(view, race, seat, props.onSelect);
  const marks = useMemo(() => [...(rivalMarks ?? []), ...own.marks], [rivalMarks, own.marks]);
  const standings = standingsOf(race);
  useCommentary(view, race, standings);
  const screen = useFlyAnimations(view, race);
  const aim = useAim(view, race, seat);

  const controls = cover ? undefined : own.controls;
  const hasRivals = standings.length > 1;
  const rivalsShown = isSmall.value || isPortrait.value ? 4 : 6;
  return (
    <main ref={screen} class={screenStyles.screen} data-screen="play">
      <h1 class="visually-hidden">{t(`game.${race.setup.game}`)}</h1>
      <div class="top-bar">
        {props.start}
        <div class={metersStyles.meters}>
          {props.clock ?? <RaceClock view={view} race={race} countsDown={props.countsDown} />}
          <Meters view={view} race={race} seat={seat} />
        </div>
        <MuteButton />
        {props.end}
      </div>
      {sidePanel && (
        <div class={`stack ${screenStyles.side} ${screenStyles.wide}`} data-part="side">
          {sidePanel}
        </div>
      )}
      {!sidePanel && (hasRivals || Aside) && (
        <div class={`stack ${screenStyles.side}`} data-part="side">
          {Aside && <Aside card={view.card} />}
          {props.standings ?? <TeamBars race={race} />}
          {hasRivals && !props.standings && (
            <Standings
              view={view}
              race={race}
              standings={nearest(standings, seat, rivalsShown, aim.target)}
              choice={{ seats: aim.rivals, chosen: aim.target, onChoose: aim.choose }}
            />
          )}
        </div>
      )}
      <Board
        view={view}
        race={race}
        seat={seat}
        label={t("board.yours")}
        marks={marks}
        controls={controls}
        shakeRef={own.shakeRef}
        isCovered={Boolean(cover) && !race.ended}
        onShown={(isShown) => {
          if (isShown) own.showTips();
          props.onShown?.(isShown);
        }}
      >
        {cover || (!sidePanel && <FinishBanner view={view} race={race} seat={seat} />)}
      </Board>
      <div class={screenStyles.tools} data-part="tools">
        {race.setup.rules.items && <Items view={view} race={race} seat={seat} aim={aim} isLocked={!controls} />}
        <RaceTools view={view} race={race} seat={seat} isLocked={!controls} takeHint={own.takeHint} />
        {props.tools}
      </div>
      {footnote && <p class={`quiet ellipsis text-center ${screenStyles.footnote}`}>{footnote}</p>}
    </main>
  );
}
