/** Why something was refused, as a code that the page can translate. */
export interface Refusal<Reason extends string = string> {
  ok: false;
  reason: Reason;
}

export type Parsed<Value, Reason extends string = string> = { ok: true; value: Value } | Refusal<Reason>;

export function refuse<Reason extends string>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}
