import type { Millis } from "@tilerace/engine";

interface Animation {
  start: Millis;
  duration: Millis;
  /** Draws the motion at a share of its way, from 0 to 1. */
  step: (share: number) => void;
  /** Shows only its first frame until it ends. */
  isStill: boolean;
}

/**
 * Animations by the wall clock, at most one for each key. Phaser's tweens count frames' time, which stops while the
 * loop sleeps or the tab is hidden; these are simply over by the time that anyone looks again.
 */
export class Animations {
  readonly #running = new Map<object, Animation>();

  /** The time until the next frame is needed. */
  get stillFor(): Millis {
    const now = performance.now();
    const rests = [...this.#running.values()].map(({ start, duration, isStill }) =>
      isStill ? start + duration - now : 0,
    );
    return Math.min(...rests);
  }

  /** Replaces the key's motion, which stays where it had got to. */
  start(key: object, duration: Millis, step: Animation["step"], isStill = false): void {
    this.#running.delete(key);
    if (duration === 0 || document.hidden) step(1);
    else this.#running.set(key, { start: performance.now(), duration, step, isStill });
  }

  stop(key: object): void {
    this.#running.delete(key);
  }

  advance(): void {
    const now = performance.now();
    for (const [key, { start, duration, step, isStill }] of this.#running) {
      const share = Math.min(1, (now - start) / duration);
      if (share === 1) this.#running.delete(key);
      step(isStill ? Math.floor(share) : share);
    }
  }

  finishAll(): void {
    for (const animation of this.#running.values()) animation.step(1);
    this.#running.clear();
  }
}
