import type { Point } from "@tilerace/engine";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Controls, KeyBindings, Pointer } from "../games/game-ui.ts";
import { cellAt, type Layout } from "../games/layout.ts";
import { keyLabelOf, useKeys } from "../ui/use-keys.ts";

/** Keyed by physical position, so WASD is the same four keys on any layout. The letters themselves work too. */
const DIRECTIONS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
};

type Listeners = Record<"onPointerDown" | "onPointerMove" | "onPointerUp", (event: PointerEvent) => void> & {
  onClick: (event: MouseEvent) => void;
};

export interface Input {
  /** The keyboard cursor's position, once the keyboard has been used. */
  cursor: Point | undefined;
  listeners: Listeners;
}

/**
 * Passes pointer and key events on a board's grid to the game's controls. On a zoomable board, a touch counts only once
 * it has ended as a tap, so that a pinch or a pan selects nothing.
 */
export function useInput(
  grid: RefObject<HTMLElement | null>,
  layout: Layout,
  controls: Controls | undefined,
  canZoom: boolean,
  keyBindings: KeyBindings,
): Input {
  const [cursor, setCursor] = useState<Point>();
  const lastPointer = useRef("");
  const waitsForTap = ({ pointerType }: { pointerType: string }): boolean => canZoom && pointerType === "touch";

  function handleArrow(direction: Point): true {
    if (controls?.arrow) controls.arrow(direction);
    else if (controls) setCursor((before) => (before ? moveCursor(before, direction, layout) : { x: 0, y: 0 }));
    grid.current!.focus({ preventScroll: true });
    return true;
  }

  // The board mounts before its tools, so the player's own key bindings take priority over the tools' shortcuts.
  useKeys(({ code }) => code in keyBindings && (!keyBindings[code] || handleArrow(keyBindings[code])), {
    capture: true,
  });

  useKeys((event) => {
    const { code, target } = event;
    if (!controls) return false;
    const direction = DIRECTIONS[code] ?? DIRECTIONS[`Key${keyLabelOf(event)}`];
    if (direction) return handleArrow(direction);

    const isOnBoard = target === grid.current || target === document.body;
    const cell = cursor && cellAt(layout, cursor);
    if (!isOnBoard || !["Enter", "NumpadEnter", "Space"].includes(code)) return false;
    if (cell !== undefined) controls.press(cell);
    else if (!controls.arrow) setCursor({ x: 0, y: 0 });
    return true;
  });

  function pointerOf(event: PointerEvent): Pointer {
    const { x, y } = grid.current!.getBoundingClientRect();
    const at = { x: (event.clientX - x) / layout.cellWidth, y: (event.clientY - y) / layout.cell };
    return { at, cell: cellAt(layout, at), isTouch: event.pointerType !== "mouse" };
  }

  const listeners: Listeners = {
    onPointerDown(event) {
      lastPointer.current = event.pointerType;
      if (waitsForTap(event) || event.button !== 0 || !controls) return;
      setCursor(undefined);
      if (controls.up) grid.current!.setPointerCapture(event.pointerId);
      controls.down(pointerOf(event));
    },
    onPointerMove(event) {
      if (waitsForTap(event) || !controls?.move) return;
      // A fast drag crosses several tiles between frames. `getCoalescedEvents` exists only on a secure page.
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const each of passed.length > 0 ? passed : [event]) controls.move(pointerOf(each));
    },
    onPointerUp: (event) => (waitsForTap(event) ? undefined : controls?.up?.()),
    onClick(event) {
      // A screen reader clicks with no pointer.
      const cell = (event.target as HTMLElement).dataset.cell;
      if (cell !== undefined && (event.detail === 0 || waitsForTap({ pointerType: lastPointer.current })))
        controls?.press(Number(cell));
    },
  };
  return { cursor, listeners };
}

/** The cursor wraps round at the edges. */
function moveCursor({ x, y }: Point, direction: Point, { columns, rows }: Layout): Point {
  return { x: (x + direction.x + columns) % columns, y: (y + direction.y + rows) % rows };
}
