import type { SlideSettings } from "@tilerace/engine";
import { ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { storedSignal } from "../../platform/storage.ts";
import { CREAM } from "../../ui/colours.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { toast } from "../../ui/toasts.tsx";
import { useDroppedFile } from "../../ui/use-dropped-file.ts";
import { t } from "../../platform/language/index.ts";
import { loadImage, newCanvas } from "../canvas.ts";
import type { SettingsProps } from "../game-ui.ts";

const MAX_BYTES = 100_000_000;
const MAX_SIDE_PIXELS = 1600;

/** The `picture` setting for the picture below. */
export const OWN = "own";

/** The player's own picture for solo play, as a data address. It never leaves the browser. */
export const ownPicture = storedSignal<string | undefined>("slide.picture", undefined);

type PictureProblem = "notPicture" | "heic" | "tooLarge";

/** Keeps a file as the player's picture, or says why not. The old one stays until a new one works. */
async function keepPicture(file: File): Promise<PictureProblem | undefined> {
  if (file.size > MAX_BYTES) return "tooLarge";

  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(image.width, image.height));
    const context = newCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const { width, height } = context.canvas;
    context.fillStyle = CREAM;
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

/** Takes a picture from the device: by this button, or dropped or pasted anywhere on the page. */
export function OwnPictureButton(props: SettingsProps<SlideSettings> & { class: string | undefined }): JSX.Element {
  const { value, onChange, class: look } = props;
  async function take(file: File): Promise<void> {
    const problem = await keepPicture(file);
    if (problem) toast(t(`slide.${problem}`, { file: file.name }));
    else onChange({ ...value, picture: OWN });
  }

  useDroppedFile(take);
  return <FileButton class={look} icon={ImagePlus} label={t("slide.ownPicture")} accept="image/*" onFile={take} />;
}
