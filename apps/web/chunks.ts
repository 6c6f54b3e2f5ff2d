import { LANGUAGE_TAGS } from "@tilerace/locales";
import type { HtmlTagDescriptor, Plugin, Rolldown } from "vite";
import { textsModuleOf } from "./texts.ts";

/**
 * The steps from an invitation to a race. Each is one script, with all that it imports and no earlier step has: over
 * plain http a browser fetches six files at a time, so dozens of small ones cost a second on a slow line.
 */
const STEPS = {
  room: /room\/room.tsx/,
  lobby: /room\/in-room.tsx/,
  // It has all that solo play shares with a race, so that solo play needs no later step.
  play: /race\/(play-screen|use-music|results\/(share-button|review-link))\.ts/,
  race: /room\/race-screen.tsx/,
  // Link's coach shares two of these with solo play, which would otherwise fetch each as a file of its own.
  solo: /solo-race\.ts|saved-games\.ts|solo\/solo-(screen|results)\.tsx/,
};

const PRELOADS: Record<string, string[]> = {
  ...Object.fromEntries(LANGUAGE_TAGS.map((tag) => [tag, [textsModuleOf(tag, "home")]])),
  ...Object.fromEntries(LANGUAGE_TAGS.map((tag) => [`${tag} play`, [textsModuleOf(tag, "play")]])),
  ...Object.fromEntries(LANGUAGE_TAGS.map((tag) => [`${tag} screens`, [textsModuleOf(tag, "screens")]])),
  room: ["room/room.tsx", "client/src/colyseus.ts"],
};

/** Colyseus packs plain messages with msgpackr. Ours are all bytes, so the page leaves its 11 kB out. */
const NO_MSGPACKR = `
  const refuse = () => { throw new Error("The page is built without msgpackr: use sendBytes"); };
  export class Packr { pack = refuse; }
  export const unpack = refuse, RESERVE_START_SPACE = 0;`;

/** The scripts and styles of a module, apart from those that the page names itself. */
function filesOf(bundle: Rolldown.OutputBundle, path: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(
    chunks.filter(({ facadeModuleId, moduleIds }) => [facadeModuleId, ...moduleIds].some((id) => id?.endsWith(path))),
  );
  if (needed.size === 0) throw new Error(`${path} is in no chunk, so it cannot be preloaded`);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].flatMap((chunk) => (chunk.isEntry ? [] : [chunk.fileName, ...chunk.viteMetadata!.importedCss]));
}

/** What the first script would ask for a round trip later. The server unwraps each template that suits a request. */
function preloadsOf(bundle: Rolldown.OutputBundle): HtmlTagDescriptor[] {
  return Object.entries(PRELOADS).map(([name, paths]) => ({
    tag: "template",
    attrs: { "data-for": name },
    injectTo: "head",
    children: [...new Set(paths.flatMap((path) => filesOf(bundle, path)))].map((href) => ({
      tag: "link",
      attrs: {
        ...(href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" }),
        crossorigin: true,
        href,
      },
    })),
  }));
}

/** Decides what code is left out, what travels together, and what the page asks for before its first script has come. */
export const chunks: Plugin = {
  name: "chunks",
  apply: "build",
  resolveId: { order: "pre", filter: { id: /^msgpackr$/ }, handler: () => "\0no-msgpackr" },
  load: { filter: { id: /^\0no-msgpackr$/ }, handler: () => NO_MSGPACKR },
  config: () => ({
    build: {
      rolldownOptions: {
        // Colyseus does not say that its unused prediction code can be left out.
        treeshake: { moduleSideEffects: [{ test: /@colyseus\/sdk\/build\/predict\//, sideEffects: false }] },
        output: {
          codeSplitting: {
            groups: [
              { name: "index", tags: ["$initial"] },
              ...Object.entries(STEPS).map(([name, test]) => ({ name, test })),
            ],
          },
        },
      },
    },
  }),
  transformIndexHtml: { order: "post", handler: (_html, { bundle = {} }) => preloadsOf(bundle) },
};
