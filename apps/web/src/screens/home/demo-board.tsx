import { link, pointOf, thinkNow, type LinkBoard, type Millis, type Point, type Tile } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ATLAS } from "../../boards/link/animals.ts";
import { wantsLessMotion } from "../../browser/media.ts";
import "../../styles/demo.css";

const BEAT: Millis = 1100;
/** Keeps a path round the outside near the board, in cells. */
const OUTSIDE = 0.7;

const deal = (): LinkBoard => link.deal({ width: 6, height: 4, faces: 8 }, String(Math.random()));

/** A small board that plays itself, drawn without Phaser. */
export function DemoBoard(): JSX.Element {
  const [board, setBoard] = useState(deal);
  const [tiles = []] = thinkNow(link.advise(board));
  const move = link.moveOf(board, tiles);
  const played = move && link.play(board, move);
  const [linked] = played?.ok ? played.effects : [];

  useEffect(() => {
    if (wantsLessMotion.value) return undefined;
    const timer = setTimeout(() => setBoard(played?.ok && !link.isSolved(played.board) ? played.board : deal()), BEAT);
    return () => clearTimeout(timer);
  }, [board]);

  return <LinkDrawing board={board} pair={tiles} path={linked?.type === "link" ? linked.path : []} />;
}

export function LinkDrawing({ board, pair, path }: { board: LinkBoard; pair: Tile[]; path: Point[] }): JSX.Element {
  const { width, height } = board;
  const near = (position: number, length: number): number =>
    Math.max(-OUTSIDE, Math.min(length - 1 + OUTSIDE, position)) + 0.5;
  return (
    <div class="demo" style={{ "--columns": width, "--rows": height }} aria-hidden>
      {board.tiles.map((tile, cell) => {
        if (tile === 0) return null;
        const { x, y } = pointOf(board, cell);
        const art = pointOf({ width: ATLAS.columns, height: ATLAS.rows }, board.faces[tile]! - 1);
        const position = `${(art.x * 100) / (ATLAS.columns - 1)}% ${(art.y * 100) / (ATLAS.rows - 1)}%`;
        return (
          <i
            key={`${tile} ${board.faces[tile]}`}
            data-linked={pair.includes(tile)}
            style={{ "--x": x, "--y": y, "--art": position }}
          />
        );
      })}
      <svg key={pair.join()} viewBox={`0 0 ${width} ${height}`}>
        <polyline pathLength={1} points={path.map(({ x, y }) => `${near(x, width)},${near(y, height)}`).join(" ")} />
      </svg>
    </div>
  );
}
