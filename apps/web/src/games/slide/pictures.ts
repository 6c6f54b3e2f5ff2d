import { galleryPicture, UPLOAD_PREFIX } from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import { api } from "../../platform/guest.ts";
import { OWN, ownPicture } from "./own-picture.tsx";

const FILES = import.meta.glob<string>("../../../generated/pictures/*.webp", { eager: true, import: "default" });

/** A picture's address. For "auto" or an unknown name, the seed picks one from the gallery. */
export function pictureAddress(picture: string, seed: string, size: "" | "-small" = ""): string {
  if (picture === OWN && ownPicture.value) return ownPicture.value;
  if (picture.startsWith(UPLOAD_PREFIX)) return api().urlOf("GET pictures/:id", { id: picture });
  const name = galleryPicture(picture, seed);
  return FILES[`../../../generated/pictures/${name}${size}.webp`]!;
}

export function pictureOf(card: RaceCard<"slide">): string {
  return pictureAddress(card.board.picture, card.id);
}
