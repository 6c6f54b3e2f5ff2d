import { findPath, pointOf, type LinkBoard, type LinkMove } from "@tilerace/engine";
import type { JSX } from "preact";
import { animalUrl } from "../../ui/avatar.tsx";
import styles from "./drawing.module.css";

/** Keeps a path round the outside near the board, in cells. */
const OUTSIDE = 0.7;

/** A small board with one link on it, drawn without Phaser. */
export function LinkDrawing(props: { board: LinkBoard; move: LinkMove; class?: string }): JSX.Element {
  const { board, move, class: className = "" } = props;
  const { width, height } = board;
  const near = (position: number, length: number): number =>
    Math.max(-OUTSIDE, Math.min(length - 1 + OUTSIDE, position)) + 0.5;
  const path = findPath(board, ...move) ?? [];
  return (
    <div class={`${styles.drawing} ${className}`} style={{ "--columns": width, "--rows": height }} aria-hidden>
      <svg key={move.join()} viewBox={`0 0 ${width} ${height}`}>
        <polyline pathLength={1} points={path.map(({ x, y }) => `${near(x, width)},${near(y, height)}`).join(" ")} />
      </svg>
      {board.tiles.map((tile, cell) => {
        if (tile === 0) return null;
        const { x, y } = pointOf(board, cell);
        return (
          <i
            key={`${tile} ${board.faces[tile]}`}
            data-linked={move.includes(cell)}
            style={{ "--x": x, "--y": y, "--art": `url("${animalUrl(board.faces[tile]!)}")` }}
          />
        );
      })}
    </div>
  );
}
