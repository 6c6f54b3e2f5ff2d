import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../driving/server.ts";

/** The one shell block under a heading of a hosting page that has these words. */
export function commandsIn(page, heading, words) {
  const text = readFileSync(join(ROOT, "docs/hosting", `${page}.md`), "utf8");
  const section = text.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) ?? "";
  const blocks = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block.trim());
  const found = blocks.filter((block) => (typeof words === "string" ? block.includes(words) : words.test(block)));
  if (found.length !== 1) throw new Error(`${page}.md has ${found.length} blocks with "${words}" under "${heading}"`);
  return found[0];
}
