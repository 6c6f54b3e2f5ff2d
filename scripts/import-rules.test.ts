import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { findWrongImports } from "./page-imports.ts";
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
  ["apps/server/src/database", "express"],
  ["apps/server/src/players", "kysely"],
  ["apps/server/src/players", "./queries.ts"],
  ["apps/server/src/http", "../records/race-queries.ts"],
  ["apps/server/src/journal", "./lease-queries.ts"],
  ["apps/server/src/room", "../store/local.ts"],
  ["apps/server/src/limits", "../http/refusal.ts"],
];
const ALLOWED = [
  ["apps/server/src/room", "../race/runner.ts"],
  ["apps/server/src/sockets", "colyseus"],
  ["apps/server/src/store", "../players/queries.ts"],
  ["apps/server/src/database", "kysely"],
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

/** Checks a page that has only these files. */
function checkPage(files) {
  const scratch = mkdtempSync(join(tmpdir(), "page-imports-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  for (const [file, source] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, file)), { recursive: true });
    writeFileSync(join(scratch, file), source);
  }
  return findWrongImports(scratch);
}

const IMPORT_FORMS = [
  'import { thing } from "PATH";',
  'import type { Thing } from "PATH";',
  'import "PATH";',
  'export * from "PATH";',
  'const load = () => import("PATH");',
  'type Thing = typeof import("PATH");',
];

test.each([
  ["features/home/a.ts", "../../routes.ts", "above it"],
  ["room/a.ts", "../features/home/b.ts", "above it"],
  ["race/results/a.ts", "../../room/b.ts", "above it"],
  ["games/link/a.ts", "../../race/b.ts", "above it"],
  ["ui/a.ts", "../games/b.ts", "above it"],
  ["platform/a.ts", "../ui/b.module.css", "above it"],
  ["features/tournament/a.ts", "../room/b.ts", "in another feature"],
  ["features/solo/desk/a.ts", "../../practice/b.ts", "in another feature"],
  ["features/added-later/a.ts", "../home/b.ts", "in another feature"],
  ["features/home/a.ts", "../../features/added-later/b.ts", "in another feature"],
])("the page's %s may not import %s, which is %s", (file, path, reason) => {
  for (const form of IMPORT_FORMS)
    expect(checkPage({ [file]: form.replace("PATH", path) }), form).toEqual([expect.stringContaining(reason)]);
});

test.each(IMPORT_FORMS)("a cycle in the page is refused when it is closed by %s", (form) => {
  const files = {
    "ui/a.ts": 'import "./b.ts";',
    "ui/b.ts": 'import "./c.ts";',
    "ui/c.ts": form.replace("PATH", "./a.ts"),
  };
  expect(checkPage(files)).toEqual(["A cycle: ui/a.ts → ui/b.ts → ui/c.ts → ui/a.ts"]);
});

test("a folder of the page that has no place among the layers is refused", () => {
  expect(checkPage({ "shared/a.ts": "" })).toEqual([expect.stringContaining("shared/a.ts is in no layer")]);
});

test("the page's imports may point down, and stay within a feature", () => {
  const files = {
    "routes.ts": 'const load = () => import("./features/added-later/a.ts");',
    "features/added-later/a.ts": 'import "./parts/b.ts"; import "../../room/c.ts";',
    "features/added-later/parts/b.ts": 'import "../../../room/c.ts";',
    "room/c.ts": 'import "../ui/d.ts"; import logo from "../../generated/favicon.png";',
  };
  expect(checkPage(files)).toEqual([]);
});
