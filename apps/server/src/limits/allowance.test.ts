import { range } from "@tilerace/engine";
import { expect, test } from "vitest";
import { Allowances } from "./allowance.ts";

test("a holder is forgotten once their allowance is full again, and not before", () => {
  const allowances = new Allowances({ burst: 100, perSecond: 1 });
  for (const visitor of range(1000)) allowances.spend(`visitor ${visitor}`, 0);
  allowances.spend("greedy", 0, 100);
  expect(allowances.size).toBe(1001);

  expect(allowances.spend("greedy", 60_000, 61)).toBe(false);
  expect(allowances.size).toBe(1);
  expect(allowances.spend("greedy", 60_000, 60)).toBe(true);
});
