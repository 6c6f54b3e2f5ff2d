import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "./run.ts";

/** A folder, and what a file in it imports. */
const FORBIDDEN = [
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
  ["apps/server/src/room", "../tournament/state.ts"],
  ["apps/server/src/tournament", "../sockets/calls.ts"],
  ["apps/server/src/race", "../room/state.ts"],
  ["apps/server/src/journal", "../race/runner.ts"],
  ["apps/server/src/store", "../journal/journal.ts"],
  ["apps/server/src/store", "../server.ts"],
  ["apps/server/src/limits", "../http/refusal.ts"],
];
const ALLOWED = [
  ["apps/server/src/room", "../race/runner.ts"],
  ["apps/server/src/sockets", "colyseus"],
];

/** Lints a file for each import, all in one run. Gives the rules that each broke. */
async function lint(imports) {
  const scratch = mkdtempSync(join(tmpdir(), "import-rules-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(scratch, ".oxlintrc.json"));
  const files = imports.map(([folder, specifier], index) => {
    const file = join(folder, `probe-${index}.ts`);
    mkdirSync(join(scratch, folder), { recursive: true });
    writeFileSync(join(scratch, file), `import { thing } from "${specifier}";\nexport const used = thing;\n`);
    return file;
  });

  const options = { cwd: scratch, preferLocal: true, localDir: ROOT, reject: false };
  const { exitCode, stdout } = await execa("oxlint", ["--format", "json"], options);
  const { diagnostics } = JSON.parse(stdout);
  const brokenBy = (file) => diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
  return { exitCode, broken: files.map(brokenBy) };
}

test("the linter refuses every import that points the wrong way", async () => {
  const { exitCode, broken } = await lint(FORBIDDEN);
  expect(FORBIDDEN.filter((_, index) => !broken[index].includes("eslint(no-restricted-imports)"))).toEqual([]);
  expect(exitCode).toBe(1);
});

test("the linter allows the imports that point down", async () => {
  expect(await lint(ALLOWED)).toEqual({ exitCode: 0, broken: ALLOWED.map(() => []) });
});
