import { MAX_PICTURE_BYTES } from "@tilerace/protocol";
import { ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../platform/guest.ts";
import { loadSiteInfo } from "../../platform/site-info.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Problem } from "../../ui/notice.tsx";
import { failureText } from "../../ui/toasts.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/language/index.ts";

/** Sends the host's picture to the server, for everyone in the room to race on. */
export function UploadButton({
  room,
  onUploaded,
}: {
  room: string;
  onUploaded: (id: string) => void;
}): JSX.Element | null {
  const { value: site } = useLoaded(loadSiteInfo, []);
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  if (!site?.uploads) return null;

  async function upload(file: File): Promise<void> {
    if (file.size > MAX_PICTURE_BYTES) return setProblem(t("refusal.picture-too-large"));
    setProblem(undefined);
    setSending(true);
    await api()
      .call("POST rooms/:code/picture", { code: room, body: file })
      .then(
        ({ id }) => onUploaded(id),
        (error: unknown) => setProblem(failureText(error)),
      );
    setSending(false);
  }

  return (
    <>
      <FileButton
        class="button"
        icon={ImagePlus}
        label={t(isSending ? "slide.uploading" : "slide.upload")}
        accept="image/*"
        onFile={upload}
      />
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}
