import type Phaser from "phaser";
import { CANVAS, Game, GameEvents } from "./phaser.ts";
import type { BoardScene } from "./scene.ts";

/** One Phaser game for the life of the page. Its canvas covers the window, and each board is a scene in it. */
export class Stage {
  readonly #game: Phaser.Game;
  readonly #scenes = new Set<BoardScene>();
  /** Whether something has changed since the last frame began. */
  #isStale = true;
  #isWaking = false;

  constructor(game: Phaser.Game) {
    this.#game = game;
    game.canvas.className = "stage";
    game.canvas.setAttribute("aria-hidden", "true");
    game.events.on(GameEvents.PRE_STEP, () => (this.#isStale = this.#isWaking));
    game.events.on(GameEvents.POST_RENDER, () => this.#restIfStill());
    addEventListener("resize", () => this.#fitWindow());
    addEventListener("scroll", () => this.redraw(), { capture: true, passive: true });
    this.#fitWindow();
  }

  add(scene: BoardScene): void {
    this.#scenes.add(scene);
    this.#game.scene.add(scene.sys.settings.key, scene, true);
    this.redraw();
  }

  remove(scene: BoardScene): void {
    this.#scenes.delete(scene);
    this.#game.scene.remove(scene.sys.settings.key);
    this.redraw();
  }

  redraw(): void {
    this.#isStale = true;
    // Waking draws a frame there and then. Staying awake for one more gathers whatever else this event changes.
    this.#isWaking = true;
    this.#game.loop.wake();
    this.#isWaking = false;
  }

  /** A still board draws no frames. */
  #restIfStill(): void {
    if (!this.#isStale && ![...this.#scenes].some((scene) => scene.motions.isMoving)) this.#game.loop.sleep();
  }

  #fitWindow(): void {
    const [width, height] = [Math.round(innerWidth * devicePixelRatio), Math.round(innerHeight * devicePixelRatio)];
    this.#game.scale.resize(width, height);
    Object.assign(this.#game.canvas.style, {
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
    });
    this.redraw();
  }
}

let opening: Promise<Stage> | undefined;

export function openStage(): Promise<Stage> {
  opening ??= new Promise((resolve) => {
    const game = new Game({
      type: CANVAS,
      parent: document.body,
      transparent: true,
      banner: false,
      autoFocus: false,
      // Input belongs to the grid in the page, where the keyboard and screen readers are too.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { expandParent: false },
    });
    game.events.once(GameEvents.POST_RENDER, () => queueMicrotask(() => resolve(new Stage(game))));
  });
  return opening;
}
