import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The name that the build gave the page which this server serves. A page that has another is out of date. */
export function releaseOf(pageFolder: string): string | undefined {
  const html = readFileSync(join(pageFolder, "index.html"), "utf8");
  return /<meta name="release" content="([^"]+)"/.exec(html)?.[1];
}
