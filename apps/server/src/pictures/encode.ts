import { fork } from "node:child_process";
import { once } from "node:events";
import { openAsBlob } from "node:fs";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { refuse, type Millis } from "@tilerace/engine";
import { MOST_PICTURE_PIXELS } from "@tilerace/protocol";
import { fileTypeFromBlob } from "file-type";
import PQueue from "p-queue";
import type { Logger } from "pino";
import type { Encoded } from "./encoder.ts";

const READABLE = ["image/jpeg", "image/png", "image/apng", "image/webp", "image/gif", "image/avif"];
const LONGEST_ENCODING: Millis = 30_000;

/** It stands beside this file, in the source as in the build. */
const ENCODER = join(import.meta.dirname, `encoder${extname(import.meta.filename)}`);

/** One at a time: a picture takes a core, and the races need theirs. */
const queue = new PQueue({ concurrency: 1 });

/** An uploaded file as an upright, opaque sRGB WebP with no metadata. Of an animation, the first frame. */
export async function encodePicture(upload: string, log: Logger): Promise<Encoded> {
  // The content decides, never the name. No other kind of file, such as SVG, gets as far as a decoder.
  // Given a path, file-type would load a package at run time, which the bundle does not have.
  const { mime = "" } = (await fileTypeFromBlob(await openAsBlob(upload))) ?? {};
  const isHeif = mime.startsWith("image/hei");
  if (!READABLE.includes(mime) && !isHeif) return refuse("not-a-picture");

  // Some AVIF files carry HEIF's general label, so that label is only blamed once decoding has failed.
  return (await queue.add(() => runEncoder(upload, log))) ?? refuse(isHeif ? "heic-picture" : "broken-picture");
}

/** Only a process that ends gives back all that a decoder took. And a decoder that crashes then ends no race. */
async function runEncoder(upload: string, log: Logger): Promise<Encoded | undefined> {
  const encoder = fork(ENCODER, [upload, String(MOST_PICTURE_PIXELS)], {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    timeout: LONGEST_ENCODING,
    killSignal: "SIGKILL",
  });
  let encoded: Encoded | undefined;
  encoder.on("message", (message) => (encoded = message as Encoded));

  const [cause] = await Promise.all([text(encoder.stderr!), once(encoder, "close")]);
  if (!encoded) log.info({ cause, signal: encoder.signalCode }, "An upload could not be decoded");
  return encoded;
}
