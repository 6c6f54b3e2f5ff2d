import { useLayoutEffect, useState } from "preact/hooks";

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
      (error: unknown) => isWanted && setLoaded({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return loaded;
}
