import type { Size } from "./grid.ts";
import type { SizeLimits } from "./puzzle.ts";
import type { Parsed } from "./refusal.ts";

/** Starts the id of every file that a player uploads, and no name that a game has built in. */
export const UPLOAD_PREFIX = "up-";

export function fits({ width, height }: Size, { min, max }: SizeLimits): boolean {
  const isWithin = (side: number, least: number, most: number): boolean =>
    Number.isInteger(side) && side >= least && side <= most;
  return isWithin(width, min.width, max.width) && isWithin(height, min.height, max.height);
}

/** For callers in code, where bad settings are a mistake and not a player's input. */
export function settingsOrThrow<Settings>(parsed: Parsed<Settings>, input: unknown): Settings {
  if (!parsed.ok) throw new RangeError(`Cannot use the settings ${JSON.stringify(input)}: ${parsed.reason}`);
  return parsed.value;
}
