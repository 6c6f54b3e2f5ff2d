import { openAsBlob } from "node:fs";
import { extname, join } from "node:path";
import { refuse, type Millis } from "@tilerace/engine";
import { MAX_PICTURE_PIXELS } from "@tilerace/protocol";
import { fileTypeFromBlob } from "file-type";
import type { Logger } from "pino";
import { Subprocess } from "../subprocess.ts";
import type { Encoded, Encoding } from "./encoder.ts";

const ACCEPTED_TYPES = ["image/jpeg", "image/png", "image/apng", "image/webp", "image/gif", "image/avif"];
const ENCODING_TIMEOUT: Millis = 30_000;

/** The program is beside this file, both in the source and in the build. */
const encoder = new Subprocess(join(import.meta.dirname, `encoder${extname(import.meta.filename)}`), ENCODING_TIMEOUT);

/** An uploaded file as an upright sRGB WebP with no metadata. Of an animation, the first frame. */
export async function encodePicture(
  upload: string,
  shape: Pick<Encoding, "maxSide" | "keepsAlpha">,
  log: Logger,
): Promise<Encoded> {
  // The type is detected from the content, so other files, such as SVG, never reach a decoder.
  // Given a path, file-type would load a package at run time, which the bundle does not have.
  const { mime = "" } = (await fileTypeFromBlob(await openAsBlob(upload))) ?? {};
  const isHeif = mime.startsWith("image/hei");
  if (!ACCEPTED_TYPES.includes(mime) && !isHeif) return refuse("not-a-picture");

  const job: Encoding = { upload, ...shape, maxPixels: MAX_PICTURE_PIXELS };
  const encoded = await encoder.run<Encoded>(job, (failure) => log.info(failure, "An upload could not be decoded"));
  // Some AVIF files carry HEIF's general label, so that label is only blamed once decoding has failed.
  return encoded ?? refuse(isHeif ? "heic-picture" : "broken-picture");
}
