import {
  isIced,
  pointOf,
  type LinkBoard,
  type LinkSettings,
  type OpenPair,
  type Point,
  type Search,
} from "@tilerace/engine";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { layOut, toScreen, type Layout } from "../../games/layout.ts";
import { paintTiles, type LinkArt, type TileFrame } from "../../games/link/tiles.ts";
import { linkUi } from "../../games/link/ui.ts";
import { t } from "../../platform/language/index.ts";
import { isPortrait } from "../../platform/media.ts";
import { useSize } from "../../ui/use-size.ts";
import styles from "./coach.module.css";

/** How far outside the board a path runs, in cells. */
const OUTSIDE = 0.2;
/** The most of the window's height that the board takes. */
const MAX_HEIGHT_SHARE = 0.7;
const MAX_CELL = 80;

/** With free paths, only knowing the words makes a pair easy, and the coach cannot see that. */
export function easiestIn({ board, open }: Search): OpenPair | undefined {
  return board.hasFreePaths ? undefined : open[0];
}

export function roleOf(pair: OpenPair, pause: Search): "easiest" | "played" | "open" {
  return pair === easiestIn(pause) ? "easiest" : pair === pause.played ? "played" : "open";
}

/** A still picture of a board with its open pairs numbered. The race's scene cannot draw these, nor scroll with a page. */
export function Position({
  pause,
  settings,
  art,
}: {
  pause: Search;
  settings: LinkSettings;
  art: LinkArt;
}): JSX.Element {
  const { board, open, played } = pause;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const rules = linkUi.layoutRulesOf(settings);
  // It lies as it did in the race.
  const layout = layOut(
    board,
    { width: useSize(frame).width, height: MAX_HEIGHT_SHARE * document.documentElement.clientHeight },
    {
      ...rules,
      mayTranspose: rules.mayTranspose && isPortrait.value,
      largest: MAX_CELL,
      mirrored: false,
      zoom: 1,
      pixelRatio: devicePixelRatio,
    },
  );
  const { columns, rows, cell, cellWidth } = layout;
  const [width, height] = [columns * cellWidth, rows * cell];
  useLayoutEffect(() => paint(canvas.current!, board, art, layout), [board, art, JSON.stringify(layout)]);

  function centreOf(point: Point): Point {
    const { x, y } = toScreen(layout, point);
    const near = (position: number, length: number): number =>
      Math.max(-OUTSIDE * cell, Math.min(length + OUTSIDE * cell, position));
    return { x: near((x + 0.5) * cellWidth, width), y: near((y + 0.5) * cell, height) };
  }

  // The easiest is drawn last, on top. Free paths would only criss-cross the board.
  const pairs = board.hasFreePaths ? [] : [...open.entries()].toReversed();
  return (
    <div ref={frame} class={styles.position} role="img" aria-label={t("review.position")}>
      <div
        style={{
          width: `${width}px`,
          height: `${height}px`,
          margin: `${rules.margin * cell}px auto`,
          fontSize: `${cell}px`,
        }}
      >
        <svg>
          {pairs.map(([index, pair]) => (
            <polyline
              key={index}
              data-role={roleOf(pair, pause)}
              points={pair.path
                .map(centreOf)
                .map(({ x, y }) => `${x},${y}`)
                .join(" ")}
            />
          ))}
        </svg>
        <canvas ref={canvas} />
        {[...new Set(open.flatMap(({ move }) => move))].map((end) => {
          const { x, y } = toScreen(layout, pointOf(board, end));
          const own = open.filter(({ move }) => move.includes(end));
          const labels = own.map(
            (pair) => `${open.indexOf(pair) + 1}${pair === easiestIn(pause) ? "★" : ""}${pair === played ? "✓" : ""}`,
          );
          return (
            <div
              key={end}
              class={styles.ring}
              data-role={roleOf(own.find((pair) => roleOf(pair, pause) !== "open") ?? own[0]!, pause)}
              style={{ left: `${x * cellWidth}px`, top: `${y * cell}px`, width: `${cellWidth}px` }}
            >
              <b class={styles.badge}>{labels.join(" ")}</b>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Face-down tiles are shown face up, since the race is over. */
function paint(canvas: HTMLCanvasElement, board: LinkBoard, art: LinkArt, layout: Layout): void {
  const { columns, rows, pixelRatio } = layout;
  const [width, height] = [Math.round(layout.cellWidth * pixelRatio), Math.round(layout.cell * pixelRatio)];
  const sheet = paintTiles(art, board, { width, height }, pixelRatio);
  const context = Object.assign(canvas, { width: columns * width, height: rows * height }).getContext("2d")!;
  for (const [cell, tile] of board.tiles.entries()) {
    const face = board.faces[tile]!;
    const look: TileFrame = board.stones?.includes(cell) ? "stone" : isIced(board, cell) ? `${face} iced` : `${face}`;
    const source = sheet.frames.find((each) => each.look === look);
    const { x, y } = toScreen(layout, pointOf(board, cell));
    if (source)
      context.drawImage(sheet.canvas, source.x, source.y, width, height, x * width, y * height, width, height);
  }
}
