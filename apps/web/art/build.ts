// Draws all of the game's art into apps/web/generated/.
import { mkdir, writeFile } from "node:fs/promises";
import type { Sharp } from "sharp";
import { drawAtlas } from "./atlas.ts";

const OUTPUT = new URL("../generated/", import.meta.url);

async function save(name: string, image: Sharp): Promise<void> {
  const file = new URL(name, OUTPUT);
  await mkdir(new URL(".", file), { recursive: true });
  await writeFile(file, await image.toBuffer());
}

await save("animals.webp", (await drawAtlas()).webp({ quality: 80, alphaQuality: 80 }));
