import type { Millis } from "@tilerace/engine";
import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../../ui/toasts.tsx";
import { useListener } from "../../ui/use-listener.ts";
import { useLoaded, type Loaded } from "../../ui/use-loaded.ts";
import { useTimeout } from "../../ui/use-time.ts";

export interface Reloaded<Value> extends Loaded<Value> {
  reload: () => void;
}

/** The server has answered that this is not for the player to see. Any other failure may pass. */
export function isClosed(error: unknown): boolean {
  const reason = reasonOf(error);
  return reason === "no-such-class" || reason === "no-such-pupil" || reason === "not-a-pupil";
}

/**
 * Loads again when `inputs` change, when the tab is shown again, and after each `pause` while it is visible. A failure
 * that may pass comes with the last value, so that an open dialog outlasts it.
 */
export function useReloaded<Value>(
  load: () => Promise<Value>,
  { pause, inputs = [] }: { pause?: Millis; inputs?: unknown[] } = {},
): Reloaded<Value> {
  const [version, setVersion] = useState(0);
  const loaded = useLoaded(load, [version, ...inputs]);
  const last = useRef<Value | undefined>(undefined);
  last.current = isClosed(loaded.error) ? undefined : (loaded.value ?? last.current);

  const reload = (): void => setVersion((count) => count + 1);
  const reloadIfVisible = (): unknown => document.hidden || reload();
  useTimeout(reloadIfVisible, (loaded.value ?? loaded.error) !== undefined && pause, [loaded]);
  useListener(document, ["visibilitychange"], reloadIfVisible);
  useListener(window, ["online"], reloadIfVisible);
  return { value: last.current, error: loaded.error, reload };
}
