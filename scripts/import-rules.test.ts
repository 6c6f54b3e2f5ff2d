import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "./run.ts";

async function lint(folder, specifier) {
  const scratch = mkdtempSync(join(tmpdir(), "import-rules-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const file = join(scratch, folder, "probe.ts");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `import { thing } from "${specifier}";\nexport const used = thing;\n`);
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(scratch, ".oxlintrc.json"));
  return execa("oxlint", { cwd: scratch, preferLocal: true, localDir: ROOT, reject: false });
}

test.each([
  ["packages/engine/src", "@tilerace/protocol"],
  ["packages/engine/src/link", "node:fs"],
  ["packages/engine/src", "../../protocol/src/limits.ts"],
  ["packages/protocol/src", "@tilerace/client"],
  ["packages/client/src", "@tilerace/server"],
  ["apps/web/src", "../../server/src/index.ts"],
  ["apps/server/src", "@tilerace/client"],
  ["apps/server/src/match", "colyseus"],
])("%s may not import %s", async (folder, specifier) => {
  const { exitCode, stdout } = await lint(folder, specifier);
  expect(stdout).toContain("no-restricted-imports");
  expect(exitCode).toBe(1);
});

test("an import that points the right way passes", async () => {
  expect((await lint("apps/server/src/match", "@tilerace/engine")).exitCode).toBe(0);
});
