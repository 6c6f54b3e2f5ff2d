import type { SoloRace } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import { Pause } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { keepAwake } from "../../platform/wake-lock.ts";
import { t } from "../../platform/language/index.ts";
import { Tool } from "../../race/tools.tsx";
import { useMusic } from "../../race/use-music.ts";
import { useListener } from "../../ui/use-listener.ts";

export interface SoloClock {
  isPaused: boolean;
  /** When the clock starts without a move, by the system's clock. */
  startsAt: Millis;
  /** Hides the board while the game is paused. */
  cover: ComponentChildren;
  pauseTool: ComponentChildren;
  onShown: (isShown: boolean) => void;
}

/**
 * Runs a solo game's clock while the board is visible and no dialog is open. The clock starts at the first move, or
 * after the board has been shown for `inspection`.
 */
export function useSoloClock(solo: SoloRace, isDialogOpen: boolean, inspection: Millis = 0): SoloClock {
  const [isShown, setShown] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  // Hiding the page pauses the game. That pause is saved only once the page is shown again, as a reload also hides it.
  const [hiddenGame, setHiddenGame] = useState<SoloRace>();
  const wantsPause = solo.isPausedByPlayer || hiddenGame === solo;
  const isOnTheClock = (): boolean => solo.hasStarted || inspection < Infinity;
  const isPaused = (wantsPause || (isShown && isDialogOpen && isOnTheClock())) && !solo.race.ended;
  const isPlaying = isShown && !isPaused && !solo.race.ended;

  function setPaused(isOn: boolean): void {
    solo.isPausedByPlayer = isOn;
    setHiddenGame(undefined);
    redraw();
  }

  useMusic(solo, isPlaying);
  useEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);

  const startsAt = useMemo(() => systemClock.now() + inspection - solo.inspected, [solo, isPlaying, inspection]);
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    solo.inspect(inspection);
    return () => solo.pause();
  }, [solo, isPlaying, inspection]);

  useListener(document, ["visibilitychange"], () => {
    if (document.hidden && isOnTheClock()) setHiddenGame(solo);
    if (!document.hidden && hiddenGame === solo) setPaused(true);
  });

  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), [wantsPause, isPaused]);

  return {
    isPaused,
    startsAt: isPlaying ? startsAt : Infinity,
    cover: isPaused && (
      <div class="stack cover">
        <h2 class="big-figure">{t("solo.paused")}</h2>
        <button ref={resume} class="button primary large" onClick={() => setPaused(false)}>
          {t("solo.resume")}
        </button>
      </div>
    ),
    pauseTool: (
      <Tool
        icon={Pause}
        label={t("solo.pause")}
        shortcut="P"
        isLocked={solo.race.ended}
        onUse={() => setPaused(!wantsPause)}
      />
    ),
    onShown: setShown,
  };
}
