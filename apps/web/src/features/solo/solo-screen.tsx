import type { SoloRace } from "@tilerace/client";
import type { Millis, Race } from "@tilerace/engine";
import { History, RefreshCw, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { HomeLink } from "../../ui/top-bar.tsx";
import { useAfterSkippable } from "../../ui/use-time.ts";
import { t } from "../../platform/language/index.ts";
import { PlayScreen } from "../../race/play-screen.tsx";
import { Tool } from "../../race/tools.tsx";
import { useRace, useRaceEvents } from "../../race/use-race.ts";
import { useSoloClock } from "./use-solo-clock.tsx";
import styles from "./solo-screen.module.css";

/** Time to enjoy the solved board. */
export const RESULTS_DELAY: Millis = 1600;

interface SoloScreenProps {
  solo: SoloRace;
  title?: string;
  end?: ComponentChildren;
  tools?: (isLocked: boolean) => ComponentChildren;
  footnote?: () => ComponentChildren;
  /** Pauses the game while true. */
  isDialogOpen?: boolean;
  onEnd: (race: Race) => void;
  /** Shown once the game is over. */
  results: (race: Race) => ComponentChildren;
}

/** A game alone, with its results over the board. */
export function SoloScreen(props: SoloScreenProps): JSX.Element {
  const { solo, title, end, tools, footnote, isDialogOpen = false, onEnd, results } = props;
  const race = useRace(solo);
  const clock = useSoloClock(solo, isDialogOpen);
  const showsResults = useAfterSkippable(race.ended, RESULTS_DELAY);
  useRaceEvents(solo, (event) => event.type === "end" && onEnd(solo.race));

  return (
    <PlayScreen
      view={solo}
      race={race}
      seat={solo.seat}
      countsDown={race.setup.timeLimit < Infinity}
      onShown={clock.onShown}
      start={
        <>
          <HomeLink />
          {title && <b class="nowrap">{title}</b>}
        </>
      }
      end={end}
      cover={showsResults ? <div class={`stack cover ${styles.seeThrough}`}>{results(race)}</div> : clock.cover}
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

/** New does not ask for confirmation. Instead, until the first move, Undo returns to the previous game. */
export function FreePlayTools({ solo, isLocked, onNew, goBack }: FreePlayToolsProps): JSX.Element {
  return (
    <>
      {goBack && solo.log.length === 0 ? (
        <LastGameTool onUse={goBack} />
      ) : (
        <Tool
          icon={Undo2}
          label={t("solo.undo")}
          shortcut="Z"
          isLocked={isLocked || !solo.canUndo}
          onUse={() => solo.undo()}
        />
      )}
      <Tool icon={RefreshCw} label={t("solo.newBoard")} shortcut="N" onUse={onNew} />
    </>
  );
}

export function LastGameTool({ onUse }: { onUse: () => void }): JSX.Element {
  return <Tool icon={History} label={t("lastGame.tool")} name={t("lastGame.name")} shortcut="Z" onUse={onUse} />;
}
