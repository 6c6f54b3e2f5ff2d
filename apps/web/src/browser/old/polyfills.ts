// Only a browser that lacks one of these loads this file. compat/support.ts lists them.
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.typed-array.to-reversed.js";
import "core-js/modules/es.typed-array.to-sorted.js";
import "core-js/modules/es.typed-array.with.js";
import { graphemeSegments } from "unicode-segmenter/grapheme";
import { mendStyles } from "./styles.ts";

/** It has no dictionary, so it gives characters even when it is asked for words. */
class Segmenter {
  segment(text: string): Iterable<{ segment: string }> {
    return graphemeSegments(text);
  }
}

if (!("Segmenter" in Intl)) Object.assign(Intl, { Segmenter });

AbortSignal.timeout ??= (millis) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The operation timed out.", "TimeoutError")), millis);
  return controller.signal;
};

URL.canParse ??= (url, base) => {
  try {
    // Safari 15 takes an undefined base for a bad one.
    return Boolean(base === undefined ? new URL(url) : new URL(url, base));
  } catch {
    return false;
  }
};

// With one radius for all four corners.
CanvasRenderingContext2D.prototype.roundRect ??= function (this: CanvasRenderingContext2D, x, y, width, height, radii) {
  const radius = Math.max(0, Math.min(Number(radii ?? 0), width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + radius, y);
  this.arcTo(right, y, right, bottom, radius);
  this.arcTo(right, bottom, x, bottom, radius);
  this.arcTo(x, bottom, x, y, radius);
  this.arcTo(x, y, right, y, radius);
  this.closePath();
};

if (!CSS.supports("selector(:has(a))") || !CSS.supports("top:1dvh")) mendStyles();
