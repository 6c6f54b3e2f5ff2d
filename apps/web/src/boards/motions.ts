import type { Millis } from "@tilerace/engine";

interface Motion {
  start: Millis;
  duration: Millis;
  /** Draws the motion at a share of its way, from 0 to 1. */
  step: (share: number) => void;
}

/**
 * Animations by the wall clock, at most one for each key. Phaser's tweens count frames' time, which stops while the
 * loop sleeps or the tab is hidden; these are simply over by the time that anyone looks again.
 */
export class Motions {
  readonly #running = new Map<object, Motion>();

  get isMoving(): boolean {
    return this.#running.size > 0;
  }

  /** Replaces the key's motion, which stays where it had got to. */
  start(key: object, duration: Millis, step: Motion["step"]): void {
    this.#running.delete(key);
    if (duration === 0 || document.hidden) step(1);
    else this.#running.set(key, { start: performance.now(), duration, step });
  }

  has(key: object): boolean {
    return this.#running.has(key);
  }

  stop(key: object): void {
    this.#running.delete(key);
  }

  advance(): void {
    const now = performance.now();
    for (const [key, { start, duration, step }] of this.#running) {
      const share = Math.min(1, (now - start) / duration);
      if (share === 1) this.#running.delete(key);
      step(share);
    }
  }

  finishAll(): void {
    for (const motion of this.#running.values()) motion.step(1);
    this.#running.clear();
  }
}
