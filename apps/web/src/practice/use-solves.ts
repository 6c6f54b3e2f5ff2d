import { nanoid } from "nanoid";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { storedSignal } from "../platform/storage.ts";
import { toast } from "../ui/toasts.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { t } from "../platform/language/index.ts";
import { keyOf, type Category } from "./category.ts";
import type { Solve } from "./solve.ts";
import { solvesIn } from "./store.ts";

/** The name of the session that new solves go to. */
export const session = storedSignal("practice.session", "");

/** Changes whenever the solves do, so that every tab reads them again. */
export const lastChange = storedSignal("practice.changed", "");
let ownChange: string | undefined;

export function notifyOtherTabs(): void {
  lastChange.value = ownChange = nanoid();
}

/** For a change that no screen in this tab has made. */
export function notifyAllTabs(): void {
  lastChange.value = nanoid();
}

/** A number that goes up when another tab has changed the solves, or when it is raised. */
export function useRevision(): [revision: number, raise: () => void] {
  const [revision, raise] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const seen = lastChange.peek();
    return lastChange.subscribe((change) => change === seen || change === ownChange || raise());
  }, []);
  return [revision, raise];
}

let hasWarned = false;

/** Storage can be switched off or full. Solves are then kept in memory. */
export function warnNotSaved(error: unknown): void {
  console.warn(error);
  if (!hasWarned) toast(t("practice.notKept"));
  hasWarned = true;
}

/** Oldest first, once they are read. */
export function useSolves(name: string, category: Category, revision: number): Solve[] | undefined {
  const key = keyOf(category);
  const { value, error } = useLoaded(
    async () => ({ name, key, solves: await solvesIn([name, key]) }),
    [name, key, revision],
  );
  const none = useMemo(() => [], []);
  if (error) return none;
  return value?.name === name && value.key === key ? value.solves : undefined;
}
