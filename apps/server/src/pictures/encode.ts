import { refuse, type Parsed } from "@tilerace/engine";
import { MOST_PICTURE_PIXELS, type PictureRefusal } from "@tilerace/protocol";
import { fileTypeFromBuffer } from "file-type";

/** Sharp enough for a board that fills a large screen. */
const LONGEST_SIDE = 1600;
const QUALITY = 82;

const READABLE = ["image/jpeg", "image/png", "image/apng", "image/webp", "image/gif", "image/avif"];

/** Whatever was uploaded, as an upright, opaque sRGB WebP with no metadata. Of an animation, the first frame. */
export async function encodePicture(upload: Buffer): Promise<Parsed<Buffer, PictureRefusal>> {
  // The content decides, never the name. No other kind of file, such as SVG, gets as far as a decoder.
  const { mime = "" } = (await fileTypeFromBuffer(upload).catch(() => undefined)) ?? {};
  const isHeif = mime.startsWith("image/hei");
  if (!READABLE.includes(mime) && !isHeif) return refuse("not-a-picture");

  // Most servers never see an upload, and need not hold the library in memory.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  try {
    const { width, height } = await sharp(upload, { limitInputPixels: false }).metadata();
    if (width * height > MOST_PICTURE_PIXELS) return refuse("too-many-pixels");

    const webp = await sharp(upload, { autoOrient: true, failOn: "error", limitInputPixels: MOST_PICTURE_PIXELS })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .webp({ quality: QUALITY })
      .toBuffer();
    return { ok: true, value: webp };
  } catch {
    // Some AVIF files carry HEIF's general label, so that label is only blamed once decoding has failed.
    return refuse(isHeif ? "heic-picture" : "broken-picture");
  }
}
