import { useLayoutEffect, useRef } from "preact/hooks";

type Events = WindowEventMap & DocumentEventMap & { resume: Event };

/** A ref that always holds the value from the latest render. */
export function useLatest<Value>(value: Value): { current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Listens while the component is mounted, unless `listener` is false. */
export function useListener<Type extends keyof Events>(
  target: Window | Document,
  types: Type[],
  listener: ((event: Events[Type]) => unknown) | false,
  { capture = false } = {},
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    if (!listener) return undefined;
    const listening = new AbortController();
    const handle = (event: Event): unknown => latest.current && latest.current(event as Events[Type]);
    for (const type of types) target.addEventListener(type, handle, { capture, signal: listening.signal });
    return () => listening.abort();
  }, [Boolean(listener)]);
}
