import { expect, test } from "vitest";
import { entryAt } from "./features.ts";
import { findTooNew } from "./report.ts";
import { IS_TOO_OLD, OLDEST, POLYFILLED } from "./support.ts";

const usesIn = (kind, text) => findTooNew([{ name: "apps/web/src/a.ts", kind, text }]).map(({ use }) => use);

test.each([
  ["Object.groupBy(list, key)", "Object.groupBy"],
  ["AbortSignal.any(signals)", "AbortSignal.any"],
  ["window.navigator.userActivation.hasBeenActive", "navigator.userActivation"],
  ["if (navigator.userActivation.isActive) play()", "navigator.userActivation"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["window.requestIdleCallback(work)", "requestIdleCallback"],
  ["element.checkVisibility()", ".checkVisibility"],
  ["one.isSubsetOf(other)", ".isSubsetOf"],
  ["/(?<=a)b/", "javascript.regular_expressions.lookbehind_assertion"],
  ['new RegExp("(?<!a)b")', "javascript.regular_expressions.lookbehind_assertion"],
  ['new RegExp("[a]", "v")', "javascript.builtins.RegExp.unicodeSets"],
  ['jsx("div", { inert: true })', "html.global_attributes.inert"],
  ['jsx("search", {})', "html.elements.search"],
])("the script %s is too new", (text, use) => {
  expect(usesIn("script", text)).toContain(use);
});

test.each([
  ["a{color:color-mix(in srgb,var(--a),red)}", "css.types.color.color-mix"],
  ["@container (width:1px){a{top:0}}", "css.at-rules.container"],
  ["a{color:rgb(from var(--a) r g 0)}", "css.types.color.rgb.relative_syntax"],
  ["a{top:1cqh}", "css.types.length.container_query_length_units"],
  ["a{scale:2}", "css.properties.scale"],
  ["a{overflow:clip}", "css.properties.overflow.clip"],
  ["a{user-select:none}", "css.properties.user-select"],
  ["a:user-invalid{top:0}", "css.selectors.user-invalid"],
  ["a{& b{top:0}}", "css.selectors.nesting"],
  ["@media (width<=1px){a{top:0}}", "css.at-rules.media.range_syntax"],
])("the style %s is too new", (text, use) => {
  expect(usesIn("styles", text)).toEqual([use]);
});

test.each([
  ["script", 'list.at(-1); structuredClone(list); jsx("dialog", { open: true })'],
  ["script", "list.toSorted(); AbortSignal.timeout(1); new Intl.Segmenter()"],
  ["script", 'if ("wakeLock" in navigator) navigator.wakeLock.request(); navigator.userActivation?.hasBeenActive'],
  ["styles", "a{background:conic-gradient(from 1deg,red,blue)}"],
  ["script", "const own = { union() {} }; own.union()"],
  ["styles", "a:has(b){top:1dvh;-webkit-user-select:none;user-select:none}@supports (scale:2){a{scale:2}}"],
])("the %s %s passes", (kind, text) => {
  expect(usesIn(kind, text)).toEqual([]);
});

test("a finding names the browsers that lack the feature", () => {
  const [{ browsers }] = findTooNew([{ name: "styles", kind: "styles", text: "a{scale:2}" }]);
  expect(browsers).toEqual(["chrome 100"]);
});

test("the feature that finds a browser too old arrived in exactly the oldest ones, and MDN knows each polyfill", () => {
  const { support } = entryAt(`api.AbortSignal.${/prototype\.(\w+)/.exec(IS_TOO_OLD)[1]}`).__compat;
  for (const browser of ["safari_ios", "safari", "chrome"])
    expect(Number(support[browser].version_added)).toBe(OLDEST[browser]);
  expect(
    Object.values(POLYFILLED)
      .flat()
      .filter((path) => !entryAt(path)),
  ).toEqual([]);
});
