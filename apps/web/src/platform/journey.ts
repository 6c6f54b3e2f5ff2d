import { remembered } from "./storage.ts";

/** The best stars of each level that has been cleared, from the first. */
export const earned = remembered<number[]>("journey", []);
