import type { SlideSettings } from "@tilerace/engine";
import { ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FileButton } from "../../controls/file-button.tsx";
import { toast } from "../../controls/toasts.tsx";
import { t } from "../../language/index.ts";
import type { SettingsProps } from "../kit.ts";
import { keepPicture } from "./own-picture.ts";
import { OWN } from "./pictures.ts";

/** Takes a picture from the device: by this button, or dropped or pasted anywhere on the page. */
export function OwnPictureButton({ value, onChange }: SettingsProps<SlideSettings>): JSX.Element {
  async function take(file: File): Promise<void> {
    const problem = await keepPicture(file);
    if (problem) toast(t(`slide.${problem}`, { file: file.name }));
    else onChange({ ...value, picture: OWN });
  }

  useEffect(() => {
    const listening = new AbortController();
    const receive = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      if (!file) return;
      event.preventDefault();
      void take(file);
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), listening);
    addEventListener("paste", (event) => receive(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [value]);

  return <FileButton class="tool" icon={ImagePlus} label={t("slide.ownPicture")} accept="image/*" onFile={take} />;
}
