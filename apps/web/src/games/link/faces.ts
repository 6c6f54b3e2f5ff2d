import type { TileSet } from "@tilerace/engine";
import { loadImage } from "../canvas.ts";

// Each face is a file of its own, so that a page fetches only those that it shows. Faces count from 1.
const ANIMALS = import.meta.glob<string>("./animals-*.webp", {
  base: "../../../generated/faces",
  eager: true,
  import: "default",
});

export function animalAddress(face: number): string {
  return ANIMALS[`./animals-${face}.webp`]!;
}

/** So that a board whose faces came during the countdown waits for nothing. */
const loaded = new Map<string, HTMLImageElement>();

export async function loadFace(set: TileSet, face: number): Promise<HTMLImageElement> {
  const address = set === "animals" ? animalAddress(face) : (await import("./other-faces.ts")).addressOf(set, face);
  if (!loaded.has(address)) loaded.set(address, await loadImage(address));
  return loaded.get(address)!;
}
