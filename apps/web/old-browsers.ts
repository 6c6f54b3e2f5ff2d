import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { LANGUAGE_TAGS, preferredLanguage, SUPPORTED_LOCALES } from "@tilerace/locales";
import { TRANSLATORS } from "@tilerace/locales/read";
import { build, transformWithOxc, type Plugin, type Rolldown } from "vite";
import { IS_TOO_OLD, OLDEST, POLYFILLED } from "./compat/support.ts";

const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser.replace("safari_", "") + version);
const SOURCES = `${import.meta.dirname}/src/platform/old-browsers`;

async function bundlePolyfills(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, target: TARGET, lib: { entry: `${SOURCES}/polyfills.ts`, formats: ["iife"], name: "_" } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** What `preferredLanguage` answers, as a table for browsers that have no `Intl.Locale`. */
function languageByTag(): Record<string, string> {
  const letters = "abcdefghijklmnopqrstuvwxyz".split("");
  const regions = letters.flatMap((first) => letters.map((second) => first + second));
  const table: Record<string, string> = {};
  for (const [{ language, script }] of SUPPORTED_LOCALES) {
    table[language] = preferredLanguage([language]);
    for (const tag of [script!, ...regions].map((subtag) => `${language}-${subtag}`.toLowerCase()))
      if (preferredLanguage([tag]) !== table[language]) table[tag] = preferredLanguage([tag]);
  }
  return table;
}

/** It only loses its types, as a minifier would write syntax that the browsers which get it cannot read. */
async function compileTooOld(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(`${SOURCES}/too-old.ts`, "utf8"), "too-old.ts");
  const notices = LANGUAGE_TAGS.map((tag) => [
    tag,
    [TRANSLATORS[tag]("tooOld.title"), TRANSLATORS[tag]("tooOld.text")],
  ]);
  const data = [OLDEST, languageByTag(), Object.fromEntries(notices)].map((value) => JSON.stringify(value));
  return `(function (OLDEST, LANGUAGE_BY_TAG, NOTICES) {\n${code.replace("export {};", "")}})(${data.join()});\n`;
}

let browserCheck = "";

/**
 * Lowers the page's syntax to what the oldest browsers read, and opens the page with a few lines that sort browsers
 * into three: a new one loads nothing more, an old one loads polyfills, and one that is too old is told so.
 */
export const oldBrowsers: Plugin = {
  name: "old-browsers",
  apply: "build",
  config: () => ({ build: { target: TARGET } }),

  async buildStart() {
    const emit = (name: string, source: string): string => {
      const fileName = `assets/old-${name}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
      this.emitFile({ type: "asset", fileName, source });
      // Written into the page, a script is done before any module starts.
      return `document.write('<script src="${fileName}"><\\/script>')`;
    };
    const [tooOld, polyfills] = [emit("notice", await compileTooOld()), emit("polyfills", await bundlePolyfills())];
    browserCheck = `if(${IS_TOO_OLD})${tooOld};else if(!(${Object.keys(POLYFILLED).join("&&")}))${polyfills}`;
  },

  // After <base>, which its addresses depend on, and before the style sheets, which it would wait for.
  transformIndexHtml: (html) => html.replace("</title>", (end) => `${end}\n    <script>${browserCheck}</script>`),
};
