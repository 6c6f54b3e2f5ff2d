import { storedSignal } from "./storage.ts";

/** The best stars of each level that has been cleared, from the first. */
export const earned = storedSignal<number[]>("journey", []);
