import { getPriority } from "node:os";
import { execa } from "execa";
import { expect, test } from "vitest";
import { YOUNG_ENOUGH_BYTES } from "./collector.ts";

/** What a script prints, as JSON, in a process of its own. */
async function printedBy(script) {
  const imports = `import { tuneCollector, youngBytes } from ${JSON.stringify(new URL("collector.ts", import.meta.url))};`;
  const flags = [
    "--no-warnings",
    "--max-semi-space-size=64",
    "--no-allocation-site-pretenuring",
    "--input-type=module",
  ];
  const { stdout, stderr } = await execa(process.execPath, [...flags, "--eval", imports + script]);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

/** The largest that the young generation gets while objects outlive a collection or two. */
function largestYoung(isTuned) {
  return printedBy(`
    if (${isTuned}) tuneCollector();
    const kept = [];
    let largest = 0;
    for (let turn = 0; turn < 600; turn++, await new Promise(setImmediate)) {
      kept[turn % 100] = Array.from({ length: 10_000 }, (_, index) => ({ index }));
      largest = Math.max(largest, youngBytes());
    }
    console.log(String(largest));`);
}

test("the young generation grows under load, but not as far as V8 would let it", async () => {
  const bounded = await largestYoung(true);
  expect(bounded).toBeGreaterThanOrEqual(YOUNG_ENOUGH_BYTES);
  expect(bounded).toBeLessThan(2 * YOUNG_ENOUGH_BYTES);
  expect(await largestYoung(false)).toBeGreaterThan(2 * YOUNG_ENOUGH_BYTES);
});

test.runIf(process.platform === "linux" && Number.parseInt(process.versions.node) >= 24)(
  "the collector's threads give way to the main one",
  async () => {
    const [main, ...others] = await printedBy(`
      const [{ readdirSync }, { getPriority }] = [await import("node:fs"), await import("node:os")];
      tuneCollector();
      console.log(JSON.stringify([0, ...readdirSync("/proc/self/task")].map((thread) => getPriority(Number(thread)))));`);
    expect(main).toBe(getPriority());
    expect(others.filter((niceness) => niceness > main)).toHaveLength(4);
  },
);
