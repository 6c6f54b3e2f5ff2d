import type { Request, Response } from "express";

/** It is matched before any decoding, and in this case alone. */
const EMBED_PATH = /^\/(embed\/(?:r|t|replay)\/[A-Za-z\d-]{1,40})\/?$/;

/** The path below the site's root, if the request is for an embed. It holds nothing that HTML would need escaped. */
export function embedPathOf({ path }: Request): string | undefined {
  return EMBED_PATH.exec(path)?.[1];
}

/** Lifts the two rules that keep other sites from framing a reply. `frame-ancestors *` would still refuse a local file. */
export function allowFraming(response: Response): void {
  const directives = response.get("Content-Security-Policy")!.split(";");
  const kept = directives.filter((directive) => !directive.startsWith("frame-ancestors "));
  response.set({ "Content-Security-Policy": kept.join(";"), "Cross-Origin-Resource-Policy": "cross-origin" });
  response.removeHeader("X-Frame-Options");
}
