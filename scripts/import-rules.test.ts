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
  ["apps/server/src", "colyseus"],
  ["apps/server/src/http", "@colyseus/schema"],
  ["apps/server/src/http", "../sockets/directory.ts"],
  ["apps/server/src/sockets/cluster", "../../http/app.ts"],
  ["apps/server/src/room", "colyseus"],
  ["apps/server/src/room", "../sockets/race-room.ts"],
  ["apps/server/src/race", "../room/state.ts"],
  ["apps/server/src/journal", "../race/runner.ts"],
  ["apps/server/src/store", "../journal/journal.ts"],
  ["apps/server/src/store", "../server.ts"],
  ["apps/server/src/limits", "../http/refusal.ts"],
])("%s may not import %s", async (folder, specifier) => {
  const { exitCode, stdout } = await lint(folder, specifier);
  expect(stdout).toContain("no-restricted-imports");
  expect(exitCode).toBe(1);
});

test.each([
  ["apps/server/src/room", "../race/runner.ts"],
  ["apps/server/src/sockets", "colyseus"],
])("%s may import %s", async (folder, specifier) => {
  expect((await lint(folder, specifier)).exitCode).toBe(0);
});
