// A program that `encode.ts` runs for each upload. It loads nothing but sharp, so that it starts quickly.
import { once } from "node:events";
import type { Parsed } from "@tilerace/engine";
import type { PictureRefusal } from "@tilerace/protocol";
import sharp, { type Metadata } from "sharp";

export type Encoded = Parsed<Buffer, PictureRefusal>;

export interface Encoding {
  upload: string;
  maxSide: number;
  maxPixels: number;
}

const QUALITY = 82;

/** A small file can unfold into gigabytes, so its size says nothing. A progressive JPEG of 48 megapixels fits this. */
const MAX_DECODING_BYTES = 180 * 2 ** 20;
/** About as many rows as the resizing keeps. */
const ROWS_KEPT = 1500;

sharp.cache(false);
sharp.concurrency(1);
const [job] = (await once(process, "message")) as [Encoding];
process.send!(await encode(job));

async function encode({ upload, maxSide, maxPixels }: Encoding): Promise<Encoded> {
  const header = await sharp(upload, { limitInputPixels: false }).metadata();
  if (header.compression === "hevc") return { ok: false, reason: "heic-picture" };
  if (header.width * header.height > maxPixels || bytesToDecode(header) > MAX_DECODING_BYTES)
    return { ok: false, reason: "too-many-pixels" };

  const webp = await sharp(upload, { autoOrient: true, failOn: "error", limitInputPixels: maxPixels })
    .resize(maxSide, maxSide, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .webp({ quality: QUALITY })
    .toBuffer();
  return { ok: true, value: webp };
}

/** What libvips and its decoders will hold, judged from the header. `npm run bench -- guest` checks the figures. */
function bytesToDecode(header: Metadata): number {
  const { width, height, channels, depth } = header;
  const pixelBytes = channels * (depth === "uchar" ? 1 : 2);
  const rows = Math.min(2 * height, ROWS_KEPT);
  return width * (rows * pixelBytes + height * bytesKeptOfEachPixel(header, pixelBytes));
}

/** A plain JPEG or PNG is decoded row by row. Every other kind is held whole. */
function bytesKeptOfEachPixel(
  { format, isProgressive, channels, chromaSubsampling }: Metadata,
  pixelBytes: number,
): number {
  switch (format) {
    case "jpeg":
      // Two bytes for each sample. Colour at half the resolution makes one and a half samples to a pixel.
      return isProgressive ? 2 * (chromaSubsampling === "4:2:0" ? 1.5 : channels) : 0;
    case "png":
      return isProgressive ? pixelBytes : 0;
    case "webp":
      return 5;
    case "gif":
      return 8;
    default:
      return 4.5 * pixelBytes;
  }
}
