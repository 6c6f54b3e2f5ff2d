import {
  dealLink,
  findPath,
  linkFacesOn,
  openLinks,
  playLink,
  tilesLeft,
  type LinkBoard,
  type LinkMove,
  type Millis,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LinkDrawing } from "../../games/link/drawing.tsx";
import { useTimeout } from "../../ui/use-time.ts";
import { prefersReducedMotion } from "../../platform/media.ts";
import styles from "./home.module.css";

/** The length of the animations in home.module.css. */
const MOVE_INTERVAL: Millis = 1400;

/** Always of the first eight animals, so that a page left open does not fetch them all. */
function deal(): LinkBoard {
  const board = dealLink({ width: 6, height: 4, faces: 8 }, String(Math.random()));
  const dealt = linkFacesOn(board);
  return { ...board, faces: board.faces.map((face) => dealt.indexOf(face) + 1) };
}

/** A small board that plays itself. It takes the paths with the most turns, as those teach the rule. */
export function DemoBoard(): JSX.Element {
  const [board, setBoard] = useState(deal);
  const cornersOf = (move: LinkMove): number => findPath(board, ...move)!.length;
  const move = openLinks(board).toSorted((a, b) => cornersOf(b) - cornersOf(a))[0]!;

  function playMove(): void {
    const played = playLink(board, move);
    setBoard(played.ok && tilesLeft(played.board) > 8 ? played.board : deal());
  }
  useTimeout(playMove, !prefersReducedMotion.value && MOVE_INTERVAL, [board]);

  return <LinkDrawing class={styles.demo} board={board} move={move} />;
}
