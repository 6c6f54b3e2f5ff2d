import type { RaceView } from "@tilerace/client";
import { useEffect } from "preact/hooks";
import { playMusic } from "../platform/music.ts";
import { audio, musicVolume, muted } from "../platform/sound.ts";
import { intensityOf } from "./intensity.ts";

/** Plays music whose intensity follows the race. */
export function useMusic(view: RaceView, isWanted: boolean): void {
  const context = isWanted && !muted.value && musicVolume.value > 0 && audio.value;
  useEffect(() => {
    if (!context) return undefined;
    return playMusic(context, view.card.id, {
      intensity: () => intensityOf(view.race, view.now()),
      level: () => (document.hidden ? 0 : musicVolume.value),
    });
  }, [view, context]);
}
