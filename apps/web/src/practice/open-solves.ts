import { storedSignal } from "../platform/storage.ts";

/** A closed tab never removes its solve, so the list is capped. */
const MAX_OPEN = 100;

/**
 * The ids of the solves that may still be finished, in any tab. Any other keeps the result that it has, so a DNF stays
 * one and a deleted solve stays deleted.
 */
const open = storedSignal<string[]>("practice.open", []);

export function openSolve(id: string): void {
  open.value = [...open.peek(), id].slice(-MAX_OPEN);
}

export function isOpen(id: string): boolean {
  return open.value.includes(id);
}

export function closeSolves(ids: readonly string[]): void {
  const closed = new Set(ids);
  if (open.peek().some((id) => closed.has(id))) open.value = open.peek().filter((id) => !closed.has(id));
}
