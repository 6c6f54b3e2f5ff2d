import type { TileSet } from "@tilerace/engine";

// Apart from the animals, which every page shows, because these addresses alone are several kilobytes.
const FILES = import.meta.glob<string>(["./*.webp", "!./animals-*"], {
  base: "../../../generated/faces",
  eager: true,
  import: "default",
});

export function addressOf(set: TileSet, face: number): string {
  return FILES[`./${set}-${face}.webp`]!;
}
