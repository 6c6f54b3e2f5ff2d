import { openAsBlob } from "node:fs";
import { refuse, type Parsed } from "@tilerace/engine";
import { MOST_PICTURE_PIXELS, type PictureRefusal } from "@tilerace/protocol";
import { fileTypeFromBlob } from "file-type";
import PQueue from "p-queue";
import type { Logger } from "pino";
import type { Metadata } from "sharp";

/** Sharp enough for a board that fills a large screen. */
const LONGEST_SIDE = 1600;
const QUALITY = 82;

const READABLE = ["image/jpeg", "image/png", "image/apng", "image/webp", "image/gif", "image/avif"];

/** A small file can unfold into gigabytes, so its size says nothing. A progressive JPEG of 48 megapixels fits this. */
const MOST_DECODING_BYTES = 180 * 2 ** 20;
const MOST_DECODING_SECONDS = 30;
/** About as many rows as the resizing keeps. */
const ROWS_KEPT = 1500;

/** One at a time: a picture takes a core, and the races need theirs. */
const decoder = new PQueue({ concurrency: 1 });

/** An uploaded file as an upright, opaque sRGB WebP with no metadata. Of an animation, the first frame. */
export async function encodePicture(upload: string, log: Logger): Promise<Parsed<Buffer, PictureRefusal>> {
  let isHeif = false;
  // Most servers never see an upload, and need not hold the library in memory.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  sharp.concurrency(1);

  return decoder.add(async (): Promise<Parsed<Buffer, PictureRefusal>> => {
    try {
      // The content decides, never the name. No other kind of file, such as SVG, gets as far as a decoder.
      // Given a path, file-type would load a package at run time, which the bundle does not have.
      const { mime = "" } = (await fileTypeFromBlob(await openAsBlob(upload))) ?? {};
      isHeif = mime.startsWith("image/hei");
      if (!READABLE.includes(mime) && !isHeif) return refuse("not-a-picture");

      const header = await sharp(upload, { limitInputPixels: false }).metadata();
      if (header.compression === "hevc") return refuse("heic-picture");
      const isTooLarge =
        header.width * header.height > MOST_PICTURE_PIXELS || bytesToDecode(header) > MOST_DECODING_BYTES;
      if (isTooLarge) return refuse("too-many-pixels");

      const webp = await sharp(upload, { autoOrient: true, failOn: "error", limitInputPixels: MOST_PICTURE_PIXELS })
        .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
        .flatten({ background: "white" })
        .webp({ quality: QUALITY })
        .timeout({ seconds: MOST_DECODING_SECONDS })
        .toBuffer();
      return { ok: true, value: webp };
    } catch (error) {
      log.debug({ err: error }, "An upload could not be decoded");
      // Some AVIF files carry HEIF's general label, so that label is only blamed once decoding has failed.
      return refuse(isHeif ? "heic-picture" : "broken-picture");
    }
  });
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
