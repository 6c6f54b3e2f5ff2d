import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** In CSS pixels: a board with smaller cells than this can be zoomed, up to cells of the larger size. */
const MIN_TAPPABLE_CELL = 32;
const MAX_ZOOMED_CELL = 60;
/** Each zoom level renders its textures again, so a pinch zooms in steps. */
const STEP = 1.2;

export interface Zoom {
  factor: number;
  canZoom: boolean;
  isClosest: boolean;
  change(levels: number): void;
}

/** Zooms by buttons or a pinch. Panning is the frame's own scrolling. */
export function useZoom(frame: RefObject<HTMLElement | null>, fittedCell: number): Zoom {
  const maxLevel =
    fittedCell < MIN_TAPPABLE_CELL ? Math.ceil(Math.log(MAX_ZOOMED_CELL / fittedCell) / Math.log(STEP)) : 0;
  const [wanted, setWanted] = useState(0);
  const level = Math.min(wanted, maxLevel);
  /** The point of the board, from 0 to 1, that stays in the middle of the frame. */
  const middle = useRef({ x: 0.5, y: 0.5 });

  function change(levels: number): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current!;
    middle.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
    setWanted((before) => Math.max(0, Math.min(maxLevel, Math.min(before, maxLevel) + levels)));
  }

  useLayoutEffect(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current!;
    frame.current!.scrollTo(
      middle.current.x * scrollWidth - clientWidth / 2,
      middle.current.y * scrollHeight - clientHeight / 2,
    );
  }, [level]);

  useLayoutEffect(() => {
    if (maxLevel === 0) return undefined;
    const listening = new AbortController();
    let span = 0;
    const pinch = (event: TouchEvent): void => {
      const [one, other] = event.touches;
      if (!one || !other) return;
      event.preventDefault();
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const levels = event.type === "touchstart" ? 0 : Math.trunc(Math.log(now / span) / Math.log(STEP));
      if (levels !== 0) change(levels);
      if (levels !== 0 || event.type === "touchstart") span = now;
    };
    for (const type of ["touchstart", "touchmove"] as const) {
      frame.current!.addEventListener(type, pinch, { passive: false, signal: listening.signal });
    }
    return () => listening.abort();
  }, [maxLevel]);

  return { factor: STEP ** level, canZoom: maxLevel > 0, isClosest: level === maxLevel, change };
}
