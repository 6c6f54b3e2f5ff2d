import type { JSX } from "preact";
import { positionOf } from "../boards/link/sets/face.ts";

/** One of Link's animals, from the sheet that the page has anyway. It is decoration beside a name. */
export function Avatar({ face }: { face: number }): JSX.Element {
  return <span class="avatar" data-face={face} style={{ backgroundPosition: positionOf(face) }} />;
}
