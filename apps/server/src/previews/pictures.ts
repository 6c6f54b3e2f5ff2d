import { extname, join } from "node:path";
import type { Millis } from "@tilerace/engine";
import QuickLRU from "quick-lru";
import type { AppParts } from "../http/services.ts";
import { Subprocess } from "../subprocess.ts";
import type { Painting } from "./painter.ts";
import type { Subject } from "./subject.ts";

const PAINTING_TIMEOUT: Millis = 20_000;
/** A picture is 30 to 60 kB, and the cache can hold twice this many. */
const MAX_CACHED = 32;
/** A failure is remembered for this long too, so that one link cannot keep a core busy. */
const MAX_AGE: Millis = 10 * 60_000;
export const MAX_QUEUED = 4;

const painter = new Subprocess(join(import.meta.dirname, `painter${extname(import.meta.filename)}`), PAINTING_TIMEOUT);

/** Gives a subject as PNG, or undefined if it cannot be drawn or too many are waiting. */
export function previewPictures({ store, log }: AppParts): (subject: Subject) => Promise<Buffer | undefined> {
  const cache = new QuickLRU<string, Promise<Buffer | undefined>>({ maxSize: MAX_CACHED, maxAge: MAX_AGE });
  let queued = 0;

  async function paint(subject: Subject): Promise<Buffer | undefined> {
    const packed = subject.type === "replay" ? await store.replays.readPacked(subject.id) : undefined;
    const job: Painting = { subject, packed };
    return painter.run<Buffer>(job, (failure) => log.warn(failure, "A link's picture could not be drawn"));
  }

  return async (subject) => {
    const key = JSON.stringify(subject);
    if (cache.has(key) || queued >= MAX_QUEUED) return cache.get(key);

    queued++;
    const picture = paint(subject);
    cache.set(key, picture);
    try {
      return await picture;
    } catch (error) {
      cache.delete(key);
      throw error;
    } finally {
      queued--;
    }
  };
}
