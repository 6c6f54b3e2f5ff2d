import type { Millis } from "@tilerace/engine";
import { address } from "../../platform/address.ts";

/** The moment that the address names with `t`, in seconds. Words after it, as in a sentence, are ignored. */
export function linkedMoment(): Millis | undefined {
  const seconds = /^\d+(\.\d+)?/.exec(address.value.query.get("t")?.trim() ?? "")?.[0];
  return seconds === undefined ? undefined : Math.round(1000 * Number(seconds));
}

/** Rounded up, so that a move which has just been made is in the moment. */
export function momentQuery(at: Millis): string {
  return `t=${Math.ceil(at / 100) / 10}`;
}
