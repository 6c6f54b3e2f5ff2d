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

/**
 * The size that the young generation settles at while objects outlive a collection or two. It is a median, because V8 lets
 * it overshoot while the old generation is being marked.
 */
function settledYoung(isTuned) {
  return printedBy(`
    if (${isTuned}) tuneCollector();
    const kept = [];
    const sizes = [];
    for (let turn = 0; turn < 900; turn++, await new Promise(setImmediate)) {
      kept[turn % 100] = Array.from({ length: 10_000 }, (_, index) => ({ index }));
      sizes.push(youngBytes());
    }
    console.log(String(sizes.slice(300).sort((a, b) => a - b)[300]));`);
}

test("the young generation grows under load, but not as far as V8 would let it", async () => {
  const bounded = await settledYoung(true);
  expect(bounded).toBeGreaterThanOrEqual(YOUNG_ENOUGH_BYTES);
  expect(bounded).toBeLessThan(2 * YOUNG_ENOUGH_BYTES);
  expect(await settledYoung(false)).toBeGreaterThan(2 * YOUNG_ENOUGH_BYTES);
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
