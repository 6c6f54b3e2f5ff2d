import type Phaser from "phaser";
import { CANVAS, Game, GameEvents } from "./phaser.ts";
import type { BoardScene } from "./scene.ts";
import styles from "./stage.module.css";

/**
 * One Phaser game for the life of the page. Its canvas covers the window, and each board is a scene in it. Phaser's own
 * loop sleeps, and a frame is drawn only when something has changed or is moving.
 */
export class Stage {
  readonly #game: Phaser.Game;
  readonly #scenes = new Set<BoardScene>();
  #isFrameDue = false;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Phaser.Game) {
    this.#game = game;
    game.loop.sleep();
    addEventListener("resize", () => this.#fitWindow());
    addEventListener("scroll", () => this.#scenes.size > 0 && this.redraw(), { capture: true, passive: true });
    // A still board moves when something above it in a long page grows or shrinks.
    new ResizeObserver(() => this.#scenes.size > 0 && this.redraw()).observe(document.body);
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
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((time) => this.#draw(time));
  }

  #draw(time: number): void {
    this.#isFrameDue = false;
    // An empty canvas would still be blended over the whole page in each of its frames.
    this.#game.canvas.style.visibility = this.#scenes.size > 0 ? "" : "hidden";
    this.#game.step(time, 0);

    clearTimeout(this.#rest);
    const stillFor = Math.min(...[...this.#scenes].map((scene) => scene.animations.stillFor));
    if (stillFor <= 0) this.redraw();
    else if (stillFor < Infinity) this.#rest = setTimeout(() => this.redraw(), stillFor);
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
    // Phaser's own canvas would stand in the page's flow until the first frame.
    const canvas = Object.assign(document.createElement("canvas"), { className: styles.stage });
    canvas.setAttribute("aria-hidden", "true");
    const game = new Game({
      type: CANVAS,
      canvas,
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
