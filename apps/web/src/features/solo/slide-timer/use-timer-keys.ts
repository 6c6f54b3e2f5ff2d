import { useRef } from "preact/hooks";
import { useKeys } from "../../../ui/use-keys.ts";
import { useListener } from "../../../ui/use-listener.ts";

const RESIZES: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

interface TimerKeys {
  scramble: () => void;
  resize: (change: number) => void;
  isPaused: boolean;
}

/** Space scrambles, unless it is meant for a button: one that was reached by Tab, or the one that ends a pause. */
export function useTimerKeys({ scramble, resize, isPaused }: TimerKeys): void {
  // A button also keeps the focus after a click, and `:focus-visible` cannot tell that once a key is down.
  const hasTabbed = useRef(false);
  useListener(window, ["pointerdown"], () => (hasTabbed.current = false));

  useKeys(
    ({ code, key, repeat, target }) => {
      if (code === "Tab") hasTabbed.current = true;
      const isForButton =
        isPaused || (hasTabbed.current && target instanceof Element && target.matches("button, input"));
      const change = RESIZES[key];
      if (!change && (code !== "Space" || isForButton)) return false;
      if (repeat) return true;
      if (change) resize(change);
      else scramble();
      return true;
    },
    { capture: true },
  );
}
