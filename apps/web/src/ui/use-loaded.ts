import type { Millis } from "@tilerace/engine";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePolled } from "./use-time.ts";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of a promise, once there is one. It is asked for again when the inputs change, and `cancel` tells the last to stop. */
export function useLoaded<Value>(load: (cancel: AbortSignal) => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    load(signal).then(
      (value) => signal.aborted || setLoaded({ value }),
      (error: unknown) => {
        // Not every caller has a place to show it.
        if (error !== signal.reason) console.warn(error);
        if (!signal.aborted) setLoaded({ error });
      },
    );
    return () => loading.abort();
  }, inputs);
  return loaded;
}

/** Also asks again at intervals, and when the page is shown again. It goes by the date, as timers stop in a sleep. */
export function useRefreshed<Value>(load: () => Promise<Value>, every: Millis, inputs: unknown[] = []): Loaded<Value> {
  const round = usePolled(() => !document.hidden && Math.floor(Date.now() / every));
  return useLoaded(load, [round, ...inputs]);
}
