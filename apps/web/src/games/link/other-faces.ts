import type { TileSet } from "@tilerace/engine";

// These addresses take several kilobytes, so they load separately from the animals, which every page shows.
const FILES = import.meta.glob<string>(["./*.webp", "!./animals-*"], {
  base: "../../../generated/faces",
  eager: true,
  import: "default",
});

export function addressOf(set: TileSet, face: number): string {
  return FILES[`./${set}-${face}.webp`]!;
}
