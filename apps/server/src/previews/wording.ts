// What a preview's text and its picture have in common.
import type { Game, Millis, Size } from "@tilerace/engine";

export const PICTURE_SIZE: Size = { width: 1200, height: 630 };

export function boardText(game: Game, { width, height }: Size): string {
  return `${game[0]!.toUpperCase()}${game.slice(1)} ${width} × ${height}`;
}

export function clockTime(time: Millis): string {
  const tenths = Math.floor(time / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
