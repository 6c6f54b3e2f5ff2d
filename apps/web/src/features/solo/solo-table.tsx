import type { SoloRace } from "@tilerace/client";
import type { Millis, Race } from "@tilerace/engine";
import { History, RefreshCw, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { HomeLink } from "../../ui/top-bar.tsx";
import { useAfterMoment } from "../../ui/use-time.ts";
import { t } from "../../platform/language/index.ts";
import { PlayTable } from "../../race/play-table.tsx";
import { Tool } from "../../race/tools.tsx";
import { useRace, useRaceEvents } from "../../race/use-race.ts";
import { useSoloClock } from "./use-solo-clock.tsx";
import coverStyles from "../../games/cover.module.css";
import styles from "./solo-table.module.css";

/** Time to enjoy the solved board. */
export const LAST_LOOK: Millis = 1600;

interface SoloTableProps {
  solo: SoloRace;
  title?: string;
  end?: ComponentChildren;
  tools?: (isLocked: boolean) => ComponentChildren;
  footnote?: () => ComponentChildren;
  /** Pauses the game for as long as something else has the player's attention. */
  isHeld?: boolean;
  onEnd: (race: Race) => void;
  /** Shown once the game is over. */
  results: (race: Race) => ComponentChildren;
}

/** A game alone, with its results over the board. */
export function SoloTable({
  solo,
  title,
  end,
  tools,
  footnote,
  isHeld = false,
  onEnd,
  results,
}: SoloTableProps): JSX.Element {
  const race = useRace(solo);
  const clock = useSoloClock(solo, isHeld);
  const showsResults = useAfterMoment(race.ended, LAST_LOOK);
  useRaceEvents(solo, (event) => event.type === "end" && onEnd(solo.race));

  return (
    <PlayTable
      view={solo}
      race={race}
      seat={solo.seat}
      countsDown={race.setup.timeLimit < Infinity}
      onShown={clock.onShown}
      start={
        <>
          <HomeLink />
          {title && <b class={styles.title}>{title}</b>}
        </>
      }
      end={end}
      cover={
        showsResults ? <div class={`${coverStyles.cover} ${coverStyles.seeThrough}`}>{results(race)}</div> : clock.cover
      }
      footnote={footnote?.()}
      tools={
        <>
          {tools?.(clock.isPaused)}
          {clock.pauseTool}
        </>
      }
    />
  );
}

interface FreePlayToolsProps {
  solo: SoloRace;
  isLocked: boolean;
  onNew: () => void;
  goBack: (() => void) | undefined;
}

/** New asks no question, as it must be quick. Until the new board's first move, the way back takes Undo's place. */
export function FreePlayTools({ solo, isLocked, onNew, goBack }: FreePlayToolsProps): JSX.Element {
  return (
    <>
      {goBack && solo.log.length === 0 ? (
        <LastGameTool onUse={goBack} />
      ) : (
        <Tool label={t("solo.undo")} shortcut="Z" isLocked={isLocked || !solo.canUndo} onUse={() => solo.undo()}>
          <Undo2 aria-hidden />
        </Tool>
      )}
      <Tool label={t("solo.newBoard")} shortcut="N" onUse={onNew}>
        <RefreshCw aria-hidden />
      </Tool>
    </>
  );
}

export function LastGameTool({ onUse }: { onUse: () => void }): JSX.Element {
  return (
    <Tool label={t("lastGame.tool")} name={t("lastGame.name")} shortcut="Z" onUse={onUse}>
      <History aria-hidden />
    </Tool>
  );
}
