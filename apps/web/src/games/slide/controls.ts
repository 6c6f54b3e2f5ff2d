import { pointOf, type Point, type SlideBoard } from "@tilerace/engine";
import { isHeld } from "../../platform/held-keys.ts";
import type { Controls, ControlTarget, Pointer } from "../game-ui.ts";
import { keyFor } from "./keys.tsx";
import { reversesKeys, slidesOnHover } from "./preferences.tsx";

/** In cells: how far a finger goes before it is a swipe, and how much further for each step after that. */
const FIRST_SWIPE = 0.22;
const NEXT_SWIPE = 0.8;

/** Kept between games, so that a pointer resting where one game ended does not start the next. */
let hovered: number | undefined;

function isHovering(): boolean {
  return slidesOnHover.value && !isHeld(keyFor("hold")!.code);
}

export function slideControls(target: ControlTarget<SlideBoard>): Controls {
  /** `cell` is the tile under the finger until the first swipe, or the lift, has used it. */
  let drag: { from: Point; cell: number | undefined; threshold: number } | undefined;

  const gap = (): Point => pointOf(target.board(), target.board().cells.indexOf(0));

  function slideFrom(cell: number | undefined): boolean {
    const tile = cell === undefined ? 0 : target.board().cells[cell]!;
    return tile !== 0 && target.play([tile]).ok;
  }

  function press(cell: number): void {
    if (!slideFrom(cell)) target.shake([target.board().cells[cell]!]);
  }

  /** Slides the tile that can go this way: the one on the far side of the gap. */
  function push(way: Point): void {
    const { width, height } = target.board();
    const [x, y] = [gap().x - way.x, gap().y - way.y];
    if (x >= 0 && y >= 0 && x < width && y < height) slideFrom(y * width + x);
  }

  function swipe(way: Point, cell: number | undefined): void {
    const start = cell === undefined ? undefined : pointOf(target.board(), cell);
    const leadsToGap = start && Math.sign(gap().x - start.x) === way.x && Math.sign(gap().y - start.y) === way.y;
    if (leadsToGap) slideFrom(cell);
    else push(way);
  }

  return {
    press,

    down({ at, cell, isTouch }: Pointer) {
      if (isHovering()) return void slideFrom(cell);
      // A mouse has no need to wait and see. A finger may be starting a swipe in some other direction.
      if (!isTouch && slideFrom(cell)) return;
      drag = { from: at, cell, threshold: FIRST_SWIPE };
      if (cell !== undefined) target.select(target.board().cells[cell] || undefined);
    },

    move({ at, cell }: Pointer) {
      const entered = cell === hovered ? undefined : cell;
      hovered = cell;
      if (isHovering()) return void slideFrom(entered);
      if (!drag) return;

      const [dx, dy] = [at.x - drag.from.x, at.y - drag.from.y];
      if (Math.max(Math.abs(dx), Math.abs(dy)) < drag.threshold) return;
      target.select(undefined);
      swipe(Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) }, drag.cell);
      drag = {
        from: at,
        cell: undefined,
        threshold: drag.threshold === FIRST_SWIPE ? 2 * NEXT_SWIPE - FIRST_SWIPE : NEXT_SWIPE,
      };
    },

    up() {
      target.select(undefined);
      if (drag?.cell !== undefined) press(drag.cell);
      drag = undefined;
    },

    arrow: ({ x, y }) => push(reversesKeys.value ? { x: -x, y: -y } : { x, y }),
  };
}
