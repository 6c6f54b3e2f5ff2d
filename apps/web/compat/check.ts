// Builds the page in memory, libraries and all, and fails if it uses anything that one of the oldest browsers lacks.
import { relative } from "node:path";
import { build, type Rolldown } from "vite";
import { findTooNew, type Finding, type Source } from "./report.ts";

/** Findings that do no harm, each with its reason. They are grouped by the start of the source's name. */
const HARMLESS: Record<string, Record<string, string>> = {
  "apps/web/src": {
    "html.global_attributes.autocapitalize": "It is for a phone's keyboard",
    ".imageSmoothingQuality": "Pictures are scaled a little more roughly",
    "navigator.share": "It follows navigator.canShare",
  },
  "apps/web/src/features/admin": { ".memory": "A field of the server's status" },
  "@colyseus/schema": { ".isVisible": "Its own method" },
  "@colyseus/sdk": { WebTransport: "Rooms are reached by WebSocket" },
  "@preact/signals": { "Symbol.dispose": "It is only used as a key", ".dispose": "Its own method" },
  "lucide-preact": { ".displayName": "It sets this itself" },
  msgpackr: { ".bytes": "Its own field" },
  phaser: {
    "document.pointerLockElement": "The pointer is never locked",
    orientation: "It is only compared",
    requestFileSystem: "It is only tested for",
    viewport: "A parameter's name",
  },
  zod: { ".stackTraceLimit": "It is only saved and set" },
  styles: {
    "css.at-rules.page": "Cards print within the usual margins, perhaps fewer to a page",
    "css.properties.-webkit-tap-highlight-color": "It turns off what only those browsers do",
    "css.properties.-webkit-touch-callout": "It turns off what only those browsers do",
    "css.properties.align-content.start": "Only a flex container lacks it, and these are grids",
    "css.properties.cursor": "A phone has no pointer",
    "css.properties.font-family.ui-monospace": "Another font follows it",
    "css.properties.justify-content.safe": "The panel then starts at the top",
    "css.properties.resize": "The box keeps its size",
    "css.properties.scrollbar-color": "The usual bar shows",
    "css.properties.scrollbar-width": "The usual bar shows",
    "css.properties.text-wrap": "Lines break as usual",
  },
};

const ROOT = `${import.meta.dirname}/../../..`;

/** A library's module goes by its package's name, and one of ours by its path. */
function sourceNameOf(id: string): string {
  const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
  return library ?? (id.startsWith("\0") ? id.slice(1) : relative(ROOT, id));
}

function sourcesIn(file: Rolldown.OutputChunk | Rolldown.OutputAsset): Source[] {
  if (file.type === "chunk")
    return Object.entries(file.modules).map(([id, { code }]) => ({
      name: sourceNameOf(id),
      kind: "script",
      text: code ?? "",
    }));
  const [name, text] = [file.fileName, String(file.source)];
  if (name.endsWith(".css")) return [{ name: "styles", kind: "styles", text }];
  return name.endsWith(".js") && !name.startsWith("assets/old-") ? [{ name, kind: "script", text }] : [];
}

function isHarmless({ source, use }: Finding): boolean {
  const uses = Object.entries(HARMLESS).flatMap(([start, each]) => (source.startsWith(start) ? Object.keys(each) : []));
  return uses.some((harmless) => `${use}.`.startsWith(`${harmless}.`));
}

const { output } = (await build({
  root: `${import.meta.dirname}/..`,
  mode: "check",
  build: { write: false, minify: false, cssMinify: true },
})) as Rolldown.RolldownOutput;
const sources = output.flatMap(sourcesIn);
if (new Set(sources.map(({ kind }) => kind)).size < 2)
  throw new Error("The build gave no scripts or no styles to check.");

const faults = findTooNew(sources)
  .filter((finding) => !isHarmless(finding))
  .map(({ source, use, browsers }) => `${source} uses ${use}, which is missing from ${browsers.join(", ")}`);
if (faults.length > 0) {
  console.error([...new Set(faults)].join("\n"));
  console.error(
    "Do without it, test for it first, add a polyfill, or say in apps/web/compat/check.ts why it is harmless.",
  );
  process.exitCode = 1;
}
