import type { JSX } from "preact";

const FILES = import.meta.glob<string>("../../generated/emoji/*.webp", { eager: true, import: "default" });

/** Decoration, unless it has a label. The names are those in art/interface-emoji.ts. */
export function Emoji({ name, label = "" }: { name: string; label?: string }): JSX.Element {
  return <img class="emoji" src={FILES[`../../generated/emoji/${name}.webp`]} alt={label} draggable={false} />;
}
