import type { JSX } from "preact";

const FILES = import.meta.glob<string>("../../generated/emoji/*.webp", { eager: true, import: "default" });

/** The names are those in art/interface-emoji.ts. */
export function emojiUrl(name: string): string {
  return FILES[`../../generated/emoji/${name}.webp`]!;
}

/** Decoration, unless it has a label. */
export function Emoji({ name, label = "" }: { name: string; label?: string }): JSX.Element {
  return <img class="emoji" src={emojiUrl(name)} alt={label} draggable={false} />;
}
