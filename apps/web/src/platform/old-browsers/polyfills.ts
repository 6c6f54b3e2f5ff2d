// Only a browser that lacks one of these loads this file. compat/support.ts lists them.
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.typed-array.to-reversed.js";
import "core-js/modules/es.typed-array.to-sorted.js";
import "core-js/modules/es.typed-array.with.js";
import { graphemeSegments } from "unicode-segmenter/grapheme";
import { polyfillStyles } from "./styles.ts";

/** It has no dictionary, so it gives characters even when it is asked for words. */
class Segmenter {
  segment(text: string): Iterable<{ segment: string }> {
    return graphemeSegments(text);
  }
}

function timeout(millis: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The operation timed out.", "TimeoutError")), millis);
  return controller.signal;
}

function canParse(url: string, base?: string): boolean {
  try {
    // Safari 15 takes an undefined base for a bad one.
    return Boolean(base === undefined ? new URL(url) : new URL(url, base));
  } catch {
    return false;
  }
}

/** With one radius for all four corners. */
function roundRect(this: CanvasPath, x: number, y: number, width: number, height: number, wanted = 0): void {
  const radius = Math.max(0, Math.min(wanted, width / 2, height / 2));
  const [right, bottom] = [x + width, y + height];
  this.moveTo(x + radius, y);
  this.arcTo(right, y, right, bottom, radius);
  this.arcTo(right, bottom, x, bottom, radius);
  this.arcTo(x, bottom, x, y, radius);
  this.arcTo(x, y, right, y, radius);
  this.closePath();
}

function polyfill(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

polyfill(Intl, "Segmenter", Segmenter);
polyfill(AbortSignal, "timeout", timeout);
polyfill(URL, "canParse", canParse);
polyfill(CanvasRenderingContext2D.prototype, "roundRect", roundRect);
if (!CSS.supports("selector(:has(a))") || !CSS.supports("top:1dvh")) polyfillStyles();
