import type { JSX } from "preact";
import { animalAddress } from "../games/link/faces.ts";

/** One of Link's animals. It is decoration beside a name. */
export function Avatar({ face }: { face: number }): JSX.Element {
  return <span class="avatar" data-face={face} style={{ backgroundImage: `url("${animalAddress(face)}")` }} />;
}
