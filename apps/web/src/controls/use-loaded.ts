import type { Millis } from "@tilerace/engine";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePolled } from "./use-time.ts";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of a promise, once there is one. It is asked for again when the inputs change. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (error: unknown) => {
        // Not every caller has a place to show it.
        console.warn(error);
        if (isWanted) setLoaded({ error });
      },
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return loaded;
}

/** Also asks again at intervals, and when the page is shown again. It goes by the date, as timers stop in a sleep. */
export function useRefreshed<Value>(load: () => Promise<Value>, every: Millis, inputs: unknown[] = []): Loaded<Value> {
  const round = usePolled(() => !document.hidden && Math.floor(Date.now() / every));
  return useLoaded(load, [round, ...inputs]);
}
