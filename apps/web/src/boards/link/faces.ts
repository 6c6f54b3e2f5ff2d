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

export async function loadFace(set: TileSet, face: number): Promise<HTMLImageElement> {
  return loadImage(set === "animals" ? animalAddress(face) : (await import("./other-faces.ts")).addressOf(set, face));
}
