import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears keys pressed anywhere but in a field or a dialog. The listener returns true for a key that it used. */
export function useKeys(listener: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
