import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findStyleFaults } from "./page-styles.ts";

const SOUND = {
  "a.tsx": 'import styles from "./a.module.css";\n<p class={`row ${styles.title}`} />',
  "a.module.css": ".title { animation: global(pop-in) 1s; }",
  "ui/base.css": ".row {} @keyframes pop-in {}",
};

function faultsWith(additions) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "ui"));
  for (const file of Object.keys({ ...SOUND, ...additions }))
    writeFileSync(join(folder, file), `${SOUND[file] ?? ""}\n${additions[file] ?? ""}`);
  return findStyleFaults(folder);
}

test.each([
  ["a.tsx", "styles.titel", "a.module.css .titel is not defined."],
  ["a.tsx", '<b class={kind === "a" ? "qiuet" : undefined} />', "global .qiuet is not defined."],
  ["a.module.css", "/* not .this */ .spare {}", "a.module.css .spare is not used."],
  ["a.module.css", "p { animation: pop-in 1s; }", "a.module.css @pop-in is not defined."],
  ["b.module.css", ":global(.title) {}", "global .title is not defined."],
  ["ui/base.css", "@keyframes spare {}", "global @spare is not used."],
  ["b.css", "p {}", "b.css must be a .module.css file."],
])("%s with `%s` is refused", (file, addition, fault) => {
  expect(faultsWith({ [file]: addition })).toEqual([fault]);
});
