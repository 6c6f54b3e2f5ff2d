import type { GameBoard } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameUi } from "../games/game-ui.ts";
import type { BoardScene } from "../games/scene.ts";
import type { Stage } from "../games/stage.ts";
import { reloadIfOutdated } from "../platform/release.ts";
import { useLoaded } from "../ui/use-loaded.ts";

export interface MountedScene {
  scene: BoardScene<GameBoard>;
  stage: Stage;
}

function loadStage(ui: GameUi): Promise<[Stage, Awaited<ReturnType<GameUi["loadScene"]>>]> {
  return Promise.all([import("../games/stage.ts").then(({ openStage }) => openStage()), ui.loadScene()]);
}

/** Gets Phaser and the art ready, so that a board shows the moment that its race starts. */
export function preloadBoard(ui: GameUi, card: RaceCard, faces: number[], onFailed?: () => void): void {
  // A failure is only logged here. It recurs, and is shown, when the board is needed.
  reloadIfOutdated(Promise.all([loadStage(ui), ui.loadArt(card, faces)])).catch((error: unknown) => {
    console.warn(error);
    onFailed?.();
  });
}

/** Mounts the game's Phaser scene over these elements. Returns it and its art, once both have loaded. */
export function useScene(
  ui: GameUi,
  card: RaceCard,
  faces: number[],
  frame: RefObject<HTMLElement | null>,
  grid: RefObject<HTMLElement | null>,
): (MountedScene & { art: unknown }) | undefined {
  const parts = useLoaded(() => reloadIfOutdated(loadStage(ui)), [ui]);
  const facesKey = faces.join();
  const loadedArt = useLoaded(
    async () => ({ facesKey, art: await reloadIfOutdated(ui.loadArt(card, faces)) }),
    [ui, ui.artKey(card), facesKey],
  );
  const [mounted, setMounted] = useState<MountedScene>();

  useLayoutEffect(() => {
    if (!parts.value) return undefined;
    const [stage, Scene] = parts.value;
    const scene = new Scene(frame.current!, grid.current!);
    stage.add(scene);
    setMounted({ scene, stage });
    return () => stage.remove(scene);
  }, [parts.value]);

  const error = parts.error ?? loadedArt.error;
  if (error) throw error;
  // Old art is kept while a new style loads, unless it lacks this board's faces.
  return mounted && loadedArt.value?.facesKey === facesKey ? { ...mounted, art: loadedArt.value.art } : undefined;
}
