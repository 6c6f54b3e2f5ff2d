import type { Millis, Seconds } from "../puzzle.ts";
import type { LinkSettings, TileSet } from "./settings.ts";

export const MAX_STARS = 3;

export interface Level {
  settings: Partial<LinkSettings>;
  seconds: Seconds;
  hints: number;
  shuffles: number;
}

/** A run of levels with one tile set, which brings in one idea. */
export interface World {
  name: "meadow" | "orchard" | "falls" | "quarry" | "glacier" | "attic";
  levels: Level[];
}

function world(
  name: World["name"],
  tileSet: TileSet,
  aids: number,
  levels: [seconds: number, Partial<LinkSettings>][],
): World {
  const counts = { hints: aids, shuffles: aids };
  return {
    name,
    levels: levels.map(([seconds, settings]) => ({ ...counts, seconds, settings: { ...settings, tileSet } })),
  };
}

/** Stars are kept by a level's position, so new levels go at the end. `npm run bench -- balance` checks the clocks. */
export function journeyWorlds(): World[] {
  return [
    world("meadow", "animals", 3, [
      [70, { width: 4, height: 4 }],
      [105, { width: 6, height: 4 }],
      [125, { width: 6, height: 5 }],
      [170, { width: 6, height: 6 }],
      [175, { width: 8, height: 5 }],
      [190, { width: 8, height: 6 }],
      [210, { width: 9, height: 6 }],
      [220, { width: 10, height: 6 }],
      [255, { width: 10, height: 7 }],
      [305, { width: 12, height: 7 }],
    ]),
    world("orchard", "food", 3, [
      [135, { shape: "house" }],
      [135, { shape: "tree" }],
      [115, { shape: "cat" }],
      [135, { shape: "cup" }],
      [130, { shape: "rocket" }],
      [170, { shape: "pyramid" }],
      [165, { shape: "ring" }],
      [195, { shape: "diamond" }],
      [215, { shape: "smile" }],
      [215, { shape: "heart" }],
    ]),
    world("falls", "travel", 2, [
      [100, { width: 6, height: 6, gravity: "down" }],
      [144, { width: 6, height: 8, gravity: "down" }],
      [108, { shape: "tree", gravity: "down" }],
      [139, { width: 8, height: 6, gravity: "left" }],
      [116, { shape: "rocket", gravity: "up" }],
      [187, { width: 8, height: 8, gravity: "apart-x" }],
      [189, { shape: "cross", gravity: "right" }],
      [206, { shape: "hourglass", gravity: "together-y" }],
      [254, { shape: "fish", gravity: "right" }],
      [253, { width: 12, height: 7, gravity: "apart-y" }],
    ]),
    world("quarry", "mahjong", 2, [
      [72, { width: 6, height: 5, stones: 5 }],
      [88, { width: 6, height: 6, stones: 10 }],
      [103, { shape: "cup", stones: 10 }],
      [119, { width: 8, height: 6, stones: 15 }],
      [114, { width: 6, height: 8, stones: 10, gravity: "down" }],
      [181, { width: 8, height: 8, stones: 10 }],
      [244, { shape: "castle", stones: 5 }],
      [190, { width: 10, height: 7, stones: 10, gravity: "left" }],
      [195, { shape: "crown", stones: 10 }],
      [233, { width: 12, height: 7, stones: 15 }],
    ]),
    world("glacier", "symbols", 2, [
      [71, { width: 6, height: 5, ice: 10 }],
      [95, { width: 6, height: 6, ice: 20 }],
      [106, { shape: "tree", ice: 20 }],
      [140, { width: 8, height: 6, ice: 30 }],
      [139, { width: 6, height: 8, ice: 20, gravity: "down" }],
      [149, { shape: "islands", ice: 20 }],
      [189, { width: 8, height: 8, ice: 20, stones: 5 }],
      [252, { shape: "butterfly", ice: 30 }],
      [288, { width: 10, height: 8, ice: 30, gravity: "together-x" }],
      [352, { width: 12, height: 8, ice: 40 }],
    ]),
    world("attic", "toys", 1, [
      [78, { width: 6, height: 5, faceDown: 10 }],
      [114, { width: 6, height: 6, faceDown: 20 }],
      [119, { shape: "cat", faceDown: 20 }],
      [176, { width: 8, height: 6, faceDown: 30 }],
      [122, { shape: "house", faceDown: 20, gravity: "down" }],
      [242, { width: 8, height: 8, faceDown: 20, ice: 20 }],
      [300, { shape: "windows", faceDown: 20 }],
      [285, { width: 10, height: 8, faceDown: 20, stones: 10 }],
      [284, { shape: "heart", faceDown: 40 }],
      [466, { width: 14, height: 8, faceDown: 20, ice: 20, stones: 5, gravity: "down" }],
    ]),
  ];
}

export function journeyLevels(): Level[] {
  return journeyWorlds().flatMap(({ levels }) => levels);
}

/** One star for clearing a level, two within three quarters of its time, three within half. */
export function starsFor({ seconds }: Level, time: Millis): number {
  const share = time / (seconds * 1000);
  return share <= 0.5 ? 3 : share <= 0.75 ? 2 : 1;
}
