import type { JSX } from "preact";

// Each face is a file of its own, so that a page fetches only those that it shows. Faces count from 1.
const ANIMALS = import.meta.glob<string>("./animals-*.webp", {
  base: "../../generated/faces",
  eager: true,
  import: "default",
});

export function animalUrl(face: number): string {
  return ANIMALS[`./animals-${face}.webp`]!;
}

/** One of Link's animals. It is decoration beside a name. */
export function Avatar({ face }: { face: number }): JSX.Element {
  return <span class="avatar" data-face={face} style={{ backgroundImage: `url("${animalUrl(face)}")` }} />;
}
