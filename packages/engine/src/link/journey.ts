import type { Millis } from "../puzzle.ts";
import type { LinkSettings } from "./settings.ts";

export interface Level {
  settings: Partial<LinkSettings>;
  seconds: number;
  hints: number;
  shuffles: number;
}

function level(settings: Partial<LinkSettings>, seconds: number, hints: number, shuffles: number): Level {
  return { settings, seconds, hints, shuffles };
}

/** Players' progress is kept by position, so new levels go at the end. */
export function journeyLevels(): Level[] {
  return [
    level({ width: 4, height: 4 }, 90, 3, 3),
    level({ width: 6, height: 4 }, 110, 3, 3),
    level({ width: 8, height: 5 }, 160, 3, 3),
    level({ shape: "pyramid" }, 200, 3, 3),
    level({ width: 8, height: 6, gravity: "down" }, 180, 3, 3),
    level({ shape: "ring" }, 210, 3, 3),
    level({ shape: "islands", gravity: "down" }, 180, 3, 2),
    level({ width: 10, height: 6, gravity: "left" }, 200, 3, 2),
    level({ shape: "heart" }, 220, 2, 2),
    level({ width: 12, height: 7 }, 260, 2, 2),
    level({ shape: "diamond", gravity: "up" }, 200, 2, 2),
    level({ shape: "fish", gravity: "right" }, 240, 2, 2),
    level({ shape: "cross", gravity: "apart-x" }, 190, 2, 2),
    level({ shape: "smile" }, 220, 2, 2),
    level({ shape: "hourglass", gravity: "together-y" }, 180, 2, 2),
    level({ width: 14, height: 8, gravity: "down" }, 310, 2, 2),
    level({ shape: "butterfly", gravity: "together-x" }, 210, 1, 2),
    level({ shape: "crown", gravity: "apart-y" }, 190, 1, 2),
    level({ shape: "windows", gravity: "left" }, 220, 1, 1),
    level({ width: 16, height: 9 }, 380, 1, 1),
    level({ shape: "castle", gravity: "down", faces: 32 }, 220, 1, 1),
    level({ width: 16, height: 9, gravity: "apart-x" }, 350, 1, 1),
    level({ width: 19, height: 11 }, 520, 1, 1),
    level({ width: 19, height: 11, gravity: "together-y" }, 480, 0, 1),
  ];
}

/** One star for clearing a level, two within three quarters of its time, three within half. */
export function starsFor({ seconds }: Level, time: Millis): number {
  const share = time / (seconds * 1000);
  return share <= 0.5 ? 3 : share <= 0.75 ? 2 : 1;
}
