import type { Point } from "@tilerace/engine";
import type Phaser from "phaser";

/** The combo after which a burst grows no more. */
export const MAX_POWER = 12;
const RING_FROM = 4;
const CONFETTI_FROM = 8;
const CONFETTI = [0xffd23f, 0xff8a9b, 0x5ec8ff, 0x9be564, 0xc9a2ff, 0xffffff];

export interface Burst {
  at: Point;
  /** A cell's side. */
  side: number;
  colour: number;
  /** From 1, as a combo counts. */
  power: number;
}

/** Chips fly out and drop. With power come more of them, then a ring, then colours. All are too small to hide a tile. */
export function drawBurst(ink: Phaser.GameObjects.Graphics, { at, side, colour, power }: Burst, share: number): void {
  const out = 1 - (1 - share) ** 3;
  const reach = side * (0.75 + 0.08 * power);
  const count = 6 + Math.min(power, 2 * MAX_POWER);
  for (let chip = 0; chip < count; chip++) {
    // The golden angle spreads any number of them evenly, and the place keeps two bursts from looking alike.
    const angle = chip * 2.4 + at.x + at.y;
    const distance = reach * (0.5 + ((chip * 0.755) % 1) / 2) * (0.35 + 0.65 * out);
    const [x, y] = [at.x + Math.cos(angle) * distance, at.y + Math.sin(angle) * distance + side * 0.45 * share ** 2];
    const size = side * (0.13 + 0.04 * (chip % 2)) * (1 - share ** 3);
    const [dx, dy] = [Math.cos(angle + 9 * share) * size, Math.sin(angle + 9 * share) * size];
    ink.fillStyle(power >= CONFETTI_FROM ? CONFETTI[chip % CONFETTI.length]! : colour);
    const [baseX, baseY, halfX, halfY] = [x - dx / 2, y - dy / 2, dy * 0.8, dx * 0.8];
    ink.fillTriangle(x + dx, y + dy, baseX - halfX, baseY + halfY, baseX + halfX, baseY - halfY);
  }
  if (power >= RING_FROM)
    ink.lineStyle(side * 0.12 * (1 - out), colour).strokeCircle(at.x, at.y, reach * (0.3 + 0.7 * out));
}
