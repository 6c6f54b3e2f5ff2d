import { PULLS, range, type LinkBoard } from "@tilerace/engine";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { toScreen, type Layout } from "../layout.ts";
import styles from "./gravity-arrows.module.css";

/** In cells, from the middle of an edge tile. */
const OUT = 0.66;
const ARM = 0.1;

/** Arrows along two edges of the board, pointing the way that tiles fall on this screen. */
export function GravityArrows({ board, layout }: { board: LinkBoard; layout: Layout }): JSX.Element | null {
  const { axis, ways } = PULLS[board.gravity];
  if (ways.length === 0) return null;

  const [length, breadth] = axis === "x" ? [board.width, board.height] : [board.height, board.width];
  const stretch = layout.cellWidth / layout.cell;
  const at = (along: number, across: number): string => {
    const { x, y } = toScreen(layout, axis === "x" ? { x: along, y: across } : { x: across, y: along });
    // The drawing's unit is a cell's height. Beside the board, an arrow keeps its distance however wide the cells are.
    const inside = Math.min(Math.max(x + 0.5, 0), layout.columns);
    return `${inside * stretch + (x + 0.5 - inside)} ${y + 0.5}`;
  };
  const arrows = range(length).flatMap((along) => {
    const tip = ways[Math.floor(along / Math.ceil(length / ways.length))]! * ARM;
    return [-OUT, breadth - 1 + OUT].map(
      (across) =>
        `M${at(along - tip * 2, across)}L${at(along + tip * 2, across)}M${at(along + tip, across - ARM)}L${at(along + tip * 2, across)}L${at(along + tip, across + ARM)}`,
    );
  });

  const shown = layout.transposed ? TRANSPOSED[board.gravity] : board.gravity;
  return (
    <svg
      class={styles.arrows}
      role="img"
      aria-label={t(`link.falls.${shown}`)}
      viewBox={`0 0 ${layout.columns * stretch} ${layout.rows}`}
    >
      <path d={arrows.join("")} />
    </svg>
  );
}

const TRANSPOSED: Record<LinkBoard["gravity"], LinkBoard["gravity"]> = {
  none: "none",
  down: "right",
  up: "left",
  left: "up",
  right: "down",
  "apart-x": "apart-y",
  "apart-y": "apart-x",
  "together-x": "together-y",
  "together-y": "together-x",
};
