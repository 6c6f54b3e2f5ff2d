import { range, type Point } from "@tilerace/engine";
import type { JSX } from "preact";
import { cellAt, type Layout } from "../games/layout.ts";
import { t } from "../platform/language/index.ts";

interface CellsProps {
  id: string;
  layout: Layout;
  /** Indexed by the board's cell number. */
  labels: (string | undefined)[];
  holes: number[];
  selected: number | undefined;
  cursor: Point | undefined;
}

/** An invisible DOM grid with one cell over each tile of the canvas, for pointers, keys and screen readers. */
export function Cells({ id, layout, labels, holes, selected, cursor }: CellsProps): JSX.Element {
  const empty = t("board.empty");
  const isHole = new Set(holes);
  const underCursor = cursor && cellAt(layout, cursor);
  return (
    <>
      {range(layout.rows).map((y) => (
        <div key={y} role="row">
          {range(layout.columns).map((x) => {
            const cell = cellAt(layout, { x, y })!;
            return (
              <div
                key={x}
                id={`${id}-${cell}`}
                role="gridcell"
                aria-label={labels[cell] ?? empty}
                aria-selected={cell === selected || undefined}
                data-cell={cell}
                data-cursor={cell === underCursor || undefined}
                data-hole={isHole.has(cell) || undefined}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}
