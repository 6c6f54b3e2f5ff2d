import type { TileSet } from "@tilerace/engine";
import { loadImage } from "../canvas.ts";

const SHEETS = import.meta.glob<string>("../../../generated/tiles/*.webp", { eager: true, import: "default" });

export function loadSheet(set: TileSet): Promise<HTMLImageElement> {
  return loadImage(SHEETS[`../../../generated/tiles/${set}.webp`]!);
}
