import type { Millis } from "@tilerace/engine";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePolled } from "./use-time.ts";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of a promise. `load` runs again when `inputs` change, and `cancel` then aborts the previous run. */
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

/** Like `useLoaded`, but reloads at intervals while the page is visible. It uses the date, as timers stop in sleep. */
export function useRefreshed<Value>(load: () => Promise<Value>, every: Millis, inputs: unknown[] = []): Loaded<Value> {
  const round = usePolled(() => !document.hidden && Math.floor(Date.now() / every));
  return useLoaded(load, [round, ...inputs]);
}
