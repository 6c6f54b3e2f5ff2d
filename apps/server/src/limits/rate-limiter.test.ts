import { range } from "@tilerace/engine";
import { expect, test } from "vitest";
import { RateLimiters } from "./rate-limiter.ts";

test("a holder's bucket is dropped once it is full again, and not before", () => {
  const limiters = new RateLimiters({ burst: 100, perSecond: 1 });
  for (const visitor of range(1000)) limiters.spend(`visitor ${visitor}`, 0);
  limiters.spend("greedy", 0, 100);
  expect(limiters.size).toBe(1001);

  expect(limiters.spend("greedy", 60_000, 61)).toBe(false);
  expect(limiters.size).toBe(1);
  expect(limiters.spend("greedy", 60_000, 60)).toBe(true);
});
