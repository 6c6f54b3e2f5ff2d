// Draws all of the game's art into apps/web/generated/.
import { mkdir, writeFile } from "node:fs/promises";
import { TILE_SET_NAMES } from "@tilerace/engine";
import type { Sharp } from "sharp";
import { drawCard, drawFavicon, drawIcon } from "./brand.ts";
import { codeOf, openEmoji } from "./drawing/emoji.ts";
import { INTERFACE_EMOJI } from "./interface-emoji.ts";
import { drawPicture, PICTURE_NAMES } from "./pictures/gallery.ts";
import { drawFace } from "./tiles/face.ts";
import { FACES } from "./tiles/sets.ts";

const OUTPUT = new URL("../generated/", import.meta.url);
const EMOJI_SIDE = 96;
const THUMBNAIL_SIDE = 240;

async function save(name: string, image: Sharp): Promise<void> {
  const file = new URL(name, OUTPUT);
  await mkdir(new URL(".", file), { recursive: true });
  await writeFile(file, await image.toBuffer());
}

await Promise.all([
  ...TILE_SET_NAMES.map(async (set) => {
    for (const [index, face] of FACES[set].entries())
      await save(`faces/${set}-${index + 1}.webp`, (await drawFace(set, face)).webp({ quality: 82, alphaQuality: 70 }));
  }),
  drawIcon().then((icon) => save("icon-192.png", icon.resize(192).png())),
  drawIcon().then((icon) => save("icon-512.png", icon.png())),
  drawFavicon().then((favicon) => save("favicon.png", favicon.png())),
  drawCard().then((card) => save("card.png", card.png({ palette: true, effort: 4 }))),
  ...Object.entries(INTERFACE_EMOJI).map(([name, symbol]) =>
    save(`emoji/${name}.webp`, openEmoji(codeOf(symbol)).resize(EMOJI_SIDE).webp({ quality: 88 })),
  ),
  ...PICTURE_NAMES.map(async (name) => {
    const picture = await drawPicture(name);
    await save(`pictures/${name}.webp`, picture.clone().webp({ quality: 77 }));
    await save(`pictures/${name}-small.webp`, picture.resize(THUMBNAIL_SIDE).webp({ quality: 80 }));
  }),
]);
