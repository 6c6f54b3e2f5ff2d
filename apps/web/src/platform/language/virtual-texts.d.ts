/** `apps/web/texts.ts` writes this module. */
declare module "virtual:texts" {
  import type { Language, TextTree } from "@tilerace/locales";

  export type TextChunk = "home" | "play" | "screens" | "tiles";
  export const CHUNKS: Record<Language, Record<TextChunk, () => Promise<{ default: TextTree }>>>;
  export function loadAllNames(): Promise<{ default: [Language, TextTree][] }>;
  export const NOT_LOADED: Record<Language, string>;
}
