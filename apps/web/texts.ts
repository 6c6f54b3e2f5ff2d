import { globSync } from "node:fs";
import { LANGUAGE_TAGS, unflatten, type Language, type TextTree } from "@tilerace/locales";
import { readTexts, TEXTS_FOLDER } from "@tilerace/locales/read";
import type { Plugin, Rolldown } from "vite";

const PREFIX = "virtual:texts";
const CHUNKS = ["home", "play", "screens", "tiles"];
/** The screens whose routes are `isForPlay`. */
const PLAY_SCREENS = ["room/room", "solo/free-play", "solo/slide-timer/timer-screen"].map(
  (name) => `features/${name}.tsx`,
);

const NAME_KEY = /^(generatedName|tiles\.animals)\./;
/** The server and the build use these texts, and the page does not. */
const UNUSED_KEY = /^(starterDecks|tooOld)\./;
/** The home page is seldom refused, so it fetches these texts when it is. */
const ANY_REFUSAL = "refusal.";
/** These lazy modules load the other screens' texts themselves. */
const LOADS_OWN_TEXTS = /room\/(results\/analysis|name-prompt)\.tsx$/;
/** A string that may be a key, or a template's start such as `refusal.` */
const KEY_START = /(?<=["'`])\w+\.[\w.-]*/g;

export function textsModuleOf(language: Language, chunk: string): string {
  return `${PREFIX}/${language}-${chunk}`;
}

/** The keys and starts of keys that these modules name, found by following their imports. */
async function findKeys(context: Rolldown.PluginContext, entries: string[], followsLazy: boolean): Promise<string[]> {
  const ids = new Set(entries.map((entry) => `${import.meta.dirname}/src/${entry}`));
  const keys: string[] = [];
  for (const id of ids) {
    const { code, importedIds, dynamicallyImportedIds } = await context.load({ id, resolveDependencies: true });
    keys.push(...(code?.match(KEY_START) ?? []));
    for (const imported of [...importedIds, ...(followsLazy ? dynamicallyImportedIds : [])])
      if (/\/apps\/web\/src\/.*\.tsx?$/.test(imported) && !LOADS_OWN_TEXTS.test(imported)) ids.add(imported);
  }
  return keys;
}

function chunkOf(key: string, used: Record<"home" | "play", string[]>): string | undefined {
  if (UNUSED_KEY.test(key)) return undefined;
  if (NAME_KEY.test(key)) return "home";
  if (key.startsWith("tiles.")) return "tiles";
  return (["home", "play"] as const).find((chunk) => used[chunk].some((start) => key.startsWith(start))) ?? "screens";
}

function textsWhere(language: Language, isWanted: (key: string) => boolean): TextTree {
  return unflatten(Object.fromEntries(Object.entries(readTexts(language)).filter(([key]) => isWanted(key))));
}

function indexModule(): string {
  const loadersOf = (tag: Language): string[] =>
    CHUNKS.map((chunk) => `${chunk}: () => import("${textsModuleOf(tag, chunk)}")`);
  const notLoaded = Object.fromEntries(LANGUAGE_TAGS.map((tag) => [tag, readTexts(tag)["notice.notLoaded"]]));
  return `
    export const CHUNKS = { ${LANGUAGE_TAGS.map((tag) => `"${tag}": { ${loadersOf(tag).join()} }`).join()} };
    export const loadAllNames = () => import("${PREFIX}/all-names");
    export const NOT_LOADED = ${JSON.stringify(notLoaded)};`;
}

/**
 * Cuts each language into chunks, whatever files its texts are in: those of the home page, of a room or a solo board, of
 * the other screens, and the names of tiles. Outside a build, the first chunk has the next two's texts too.
 */
export const texts: Plugin = {
  name: "texts",
  resolveId: { filter: { id: /^virtual:texts/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /^\0virtual:texts/ },
    async handler(id) {
      if (id === `\0${PREFIX}`) return indexModule();
      for (const file of globSync(`${TEXTS_FOLDER}/*/*.json`)) this.addWatchFile(file);
      if (id.endsWith("/all-names")) {
        const names = LANGUAGE_TAGS.map((tag) => [tag, textsWhere(tag, (key) => NAME_KEY.test(key))]);
        return `export default ${JSON.stringify(names)}`;
      }
      const [, language, chunk] = /\/(.*)-(\w+)$/.exec(id)!;
      const used =
        this.environment.mode === "build"
          ? {
              home: (await findKeys(this, ["main.tsx"], false)).filter((start) => start !== ANY_REFUSAL),
              play: await findKeys(this, PLAY_SCREENS, true),
            }
          : { home: [""], play: [] };
      const tree = textsWhere(language as Language, (key) => chunkOf(key, used) === chunk);
      return `export default ${JSON.stringify(tree)}`;
    },
  },
};
