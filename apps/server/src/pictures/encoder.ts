// The subprocess that `encode.ts` starts for each upload. It loads nothing but sharp, so that it starts quickly.
import { once } from "node:events";
import type { Parsed } from "@tilerace/engine";
import type { PictureRefusal } from "@tilerace/protocol";
import sharp, { type Metadata } from "sharp";

export type Encoded = Parsed<Buffer, PictureRefusal>;

export interface Encoding {
  upload: string;
  maxSide: number;
  maxPixels: number;
  /** Otherwise what is transparent becomes white. */
  keepsAlpha?: boolean;
}

const QUALITY = 82;

/** A small file can decode to gigabytes, so its size is no guide. A progressive JPEG of 48 megapixels fits this. */
const MAX_DECODING_BYTES = 180 * 2 ** 20;
/** Roughly how many rows the resize holds in memory. */
const BUFFERED_ROWS = 1500;

sharp.cache(false);
sharp.concurrency(1);
const [job] = (await once(process, "message")) as [Encoding];
process.send!(await encode(job));

async function encode({ upload, maxSide, maxPixels, keepsAlpha }: Encoding): Promise<Encoded> {
  const header = await sharp(upload, { limitInputPixels: false }).metadata();
  if (header.compression === "hevc") return { ok: false, reason: "heic-picture" };
  if (header.width * header.height > maxPixels || bytesToDecode(header) > MAX_DECODING_BYTES)
    return { ok: false, reason: "too-many-pixels" };

  const webp = await sharp(upload, { autoOrient: true, failOn: "error", limitInputPixels: maxPixels })
    .resize(maxSide, maxSide, { fit: "inside", withoutEnlargement: true })
    .flatten(!keepsAlpha && { background: "white" })
    .webp({ quality: QUALITY })
    .toBuffer();
  return { ok: true, value: webp };
}

/** Estimates the memory that libvips and its decoders need. `npm run bench -- guest` checks the figures. */
function bytesToDecode({ width, height, channels, depth, format, isProgressive, chromaSubsampling }: Metadata): number {
  const pixelBytes = channels * (depth === "uchar" ? 1 : 2);
  // A plain JPEG or PNG is decoded row by row. Every other kind is held whole, at this many bytes a pixel.
  const heldBytes: Record<string, number> = {
    // Two bytes for each sample. Colour at half the resolution makes one and a half samples to a pixel.
    jpeg: isProgressive ? 2 * (chromaSubsampling === "4:2:0" ? 1.5 : channels) : 0,
    png: isProgressive ? pixelBytes : 0,
    webp: 5,
    gif: 8,
  };
  const rows = Math.min(2 * height, BUFFERED_ROWS);
  return width * (rows * pixelBytes + height * (heldBytes[format] ?? 4.5 * pixelBytes));
}
