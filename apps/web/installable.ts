import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformWithOxc, type Plugin } from "vite";

const ICON_SIDES = [192, 512];

const MANIFEST = {
  name: "Tilerace",
  description: "Race friends to clear the same board.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#17493d",
  theme_color: "#0f332b",
  icons: ICON_SIDES.flatMap((side) =>
    ["any", "maskable"].map((purpose) => ({
      src: `assets/icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  ),
};

/** Each file's name holds a hash of its content, so the list of names tells one release from another. */
function releaseOf(bundle: object): { id: string; files: string[] } {
  const files = Object.keys(bundle).filter((name) => /^assets\/.*\.(js|css|webp|woff2|png)$/.test(name));
  return { id: createHash("sha256").update(files.toSorted().join()).digest("hex").slice(0, 16), files };
}

/** Adds the files whose names are fixed: the manifest with its icons, the service worker, and the picture for link previews. */
export const installable: Plugin = {
  name: "installable",
  apply: "build",
  enforce: "post",
  transformIndexHtml: (_html, { bundle = {} }) => [
    { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" }, injectTo: "head" },
    { tag: "meta", attrs: { name: "release", content: releaseOf(bundle).id }, injectTo: "head" },
  ],

  async generateBundle(_options, bundle) {
    const emit = (fileName: string, source: string | Buffer): unknown =>
      this.emitFile({ type: "asset", fileName, source });
    const release = releaseOf(bundle);
    const worker = await transformWithOxc(readFileSync("src/offline/service-worker.ts", "utf8"), "service-worker.ts");

    emit("service-worker.js", `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`);
    emit("manifest.webmanifest", JSON.stringify(MANIFEST));
    for (const name of ["card", ...ICON_SIDES.map((side) => `icon-${side}`)])
      emit(`assets/${name}.png`, readFileSync(`generated/${name}.png`));
  },
};
