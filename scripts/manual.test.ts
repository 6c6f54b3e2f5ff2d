import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { API_PAGE, withApiTables } from "./api-tables.ts";
import { ROOT } from "./run.ts";

const PAGES = globSync(["README*.md", "CHANGELOG.md", "docs/**/*.md"], { cwd: ROOT });

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const proseOf = (page) => read(page).replaceAll(/^```.*?^```/gms, "");

/** A page's relative links and pictures, each with its path from the root. */
function linksOf(page) {
  return [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?/g)].map(([, path, anchor]) => ({
    file: path ? relative(ROOT, join(ROOT, dirname(page), path)) : page,
    anchor,
  }));
}

function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, ...link })));
  const isBroken = ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(links.some((link) => link.anchor)).toBe(true);
  expect(links.filter(isBroken)).toEqual([]);
});

test("the index lists every page", () => {
  const index = join("docs", "README.md");
  const listed = linksOf(index).map((link) => link.file);
  expect(new Set([index, ...listed.filter((page) => page.startsWith("docs"))])).toEqual(
    new Set(PAGES.filter((page) => page.startsWith("docs"))),
  );
});

test("every file of the manual that the source names is there", () => {
  const sources = globSync(
    ["{apps,packages}/*/src/**/*.{ts,tsx}", "e2e/{.,browser,driving,hosting}/*.ts", "deploy/*", "*.yml", "LICENSE"],
    { cwd: ROOT },
  );
  const named = sources.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.\w+/g) ?? []);
  expect(named).toContain("docs/credits.md");
  expect(named.filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
});

/** The developers' pages shorten `apps/web/src/` to `web/`, and so on. */
function sourcePathOf(short) {
  const [part, ...rest] = short.split("/");
  return join(part === "web" || part === "server" ? "apps" : "packages", part, "src", ...rest);
}

test.each(["architecture", "start"])("every source file that developing/%s.md names is there", (page) => {
  const text = read(`docs/developing/${page}.md`);
  const named = text.match(/(?<=`)(web|server|engine|protocol|client|locales)\/[a-z/.-]*(?=`)/g);
  expect(named.filter((path) => !existsSync(join(ROOT, sourcePathOf(path))))).toEqual([]);
});

test("each function that the architecture page places in a file is in it", () => {
  const placed = [...read("docs/developing/architecture.md").matchAll(/`(#?\w+)` in `(\w+\/[a-z/-]+\.ts)`/g)];
  expect(placed.length).toBeGreaterThan(10);
  expect(placed.filter(([, name, path]) => !read(sourcePathOf(path)).includes(`${name}(`))).toEqual([]);
});

test("the API's tables match the declarations (if not, run `npm run format`)", async () => {
  const page = readFileSync(API_PAGE, "utf8");
  expect(page).toBe(await withApiTables(page));
  // Every table is really rewritten: one that has lost a row gets it back.
  expect(await withApiTables(page.replaceAll(/^\| `(GET |POST |seed`).*\n/gm, ""))).toBe(page);
});
