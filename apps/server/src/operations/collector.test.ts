import { execa } from "execa";
import { expect, test } from "vitest";
import { YOUNG_ENOUGH_BYTES } from "./heap.ts";

/** The largest that the young generation gets, in a process whose objects outlive a collection or two. */
async function largestYoung(isBounded) {
  const script = `
    import { setImmediate } from "node:timers/promises";
    import { boundHeapGrowth, youngBytes } from ${JSON.stringify(new URL("heap.ts", import.meta.url))};
    if (${isBounded}) boundHeapGrowth();
    const kept = [];
    let largest = 0;
    for (let turn = 0; turn < 400; turn++, await setImmediate()) {
      kept[turn % 100] = Array.from({ length: 10_000 }, (_, index) => ({ index }));
      largest = Math.max(largest, youngBytes());
    }
    console.log(String(largest));`;
  const flags = ["--no-warnings", "--max-semi-space-size=64", "--input-type=module"];
  const { stdout, stderr } = await execa(process.execPath, [...flags, "--eval", script]);
  expect(stderr).toBe("");
  return Number(stdout);
}

test("the young generation grows under load, but not as far as V8 would let it", async () => {
  const bounded = await largestYoung(true);
  expect(bounded).toBeGreaterThanOrEqual(YOUNG_ENOUGH_BYTES);
  expect(bounded).toBeLessThan(2 * YOUNG_ENOUGH_BYTES);
  expect(await largestYoung(false)).toBeGreaterThan(2 * YOUNG_ENOUGH_BYTES);
});
