import sharp from "sharp";

/** As a phone saves an upright photo: on its side, with a note to turn it. Upright, the top half is red and the bottom blue. */
export async function sidewaysPhoto() {
  const half = { input: { create: { width: 400, height: 600, channels: 3, background: "#f00" } }, left: 0, top: 0 };
  const flat = await sharp({ create: { width: 800, height: 600, channels: 3, background: "#00f" } })
    .composite([half])
    .png()
    .toBuffer();
  return {
    name: "IMG_0042.JPG",
    mimeType: "image/jpeg",
    buffer: await sharp(flat).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  };
}

export const colourName = ([red, , blue]) =>
  red > 200 && blue < 60 ? "red" : blue > 200 && red < 60 ? "blue" : "other";

/** Saves screenshots as one picture of this height, for the manual. */
export async function saveSideBySide(file, shots, height) {
  const GAP = 16;
  let left = 0;
  const parts = [];
  for (const shot of shots) {
    const { data, info } = await sharp(shot).resize({ height }).toBuffer({ resolveWithObject: true });
    parts.push({ input: data, left, top: 0 });
    left += info.width + GAP;
  }
  await sharp({ create: { width: left - GAP, height, channels: 4, background: "#0000" } })
    .composite(parts)
    .webp({ quality: 88 })
    .toFile(file);
}
