import { remembered } from "../../browser/storage.ts";
import { loadImage, newCanvas } from "../canvas.ts";

const MOST_BYTES = 100_000_000;
const LONGEST_SIDE = 1600;

/** The player's own picture for solo play, as a data address. It never leaves the browser. */
export const ownPicture = remembered<string | undefined>("slide.picture", undefined);

export type PictureProblem = "notPicture" | "heic" | "tooLarge";

/** Keeps a file as the player's picture, or says why not. The old one stays until a new one works. */
export async function keepPicture(file: File): Promise<PictureProblem | undefined> {
  if (file.size > MOST_BYTES) return "tooLarge";

  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const context = newCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const { width, height } = context.canvas;
    context.fillStyle = "#fff8e7";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    ownPicture.value = context.canvas.toDataURL("image/jpeg", 0.88);
    return undefined;
  } catch (error) {
    console.warn(error);
    return /hei[cf]$/i.test(file.type || file.name) ? "heic" : "notPicture";
  } finally {
    URL.revokeObjectURL(address);
  }
}
