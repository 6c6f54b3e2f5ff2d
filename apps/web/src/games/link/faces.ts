import type { TileSet } from "@tilerace/engine";
import { loadImage } from "../canvas.ts";
import { animalUrl } from "../../ui/avatar.tsx";

/** So that a board whose faces came during the countdown waits for nothing. */
const loaded = new Map<string, HTMLImageElement>();

export async function loadFace(set: TileSet, face: number): Promise<HTMLImageElement> {
  const address = set === "animals" ? animalUrl(face) : (await import("./other-faces.ts")).addressOf(set, face);
  if (!loaded.has(address)) loaded.set(address, await loadImage(address));
  return loaded.get(address)!;
}
